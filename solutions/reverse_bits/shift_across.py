"""Deal the bits off the low end of n onto the low end of the result.

Time O(w), space O(1), for a width of w = 32 bits.
"""


class Solution:
    def reverseBits(self, n: int) -> int:
        result = 0
        for _ in range(32):
            result = (result << 1) | (n & 1)
            n >>= 1
        return result
