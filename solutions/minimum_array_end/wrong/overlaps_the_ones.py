"""Your answers match code that lays n - 1 straight over x. What becomes of a digit that
falls where x already has a 1?
"""


class Solution:
    def minEnd(self, n: int, x: int) -> int:
        return x | (n - 1)
