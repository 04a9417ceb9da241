"""Your answers match code that puts new digits only above the highest 1 of x. What is
the next number after 4 that still has its bit?
"""


class Solution:
    def minEnd(self, n: int, x: int) -> int:
        return (n - 1) << x.bit_length() | x
