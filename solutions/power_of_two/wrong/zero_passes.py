"""Your answers match code that takes 0 for a power of two.
How many ones does it have in binary?
"""


class Solution:
    def isPowerOfTwo(self, n: int) -> bool:
        return n & (n - 1) == 0
