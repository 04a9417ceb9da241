"""Your answers match code that leaves every bit one place too high.
How far left does the first bit that you take travel, and how far should it?
"""


class Solution:
    def reverseBits(self, n: int) -> int:
        result = 0
        for _ in range(32):
            result |= n & 1
            result <<= 1
            n >>= 1
        return result
