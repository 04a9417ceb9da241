"""Each bit is a count of itself. Add neighbouring counts, all pairs at once.

The counts are 2 bits wide after one round, then 4, and 32 after five.

Time O(log w), space O(1), for a width of w = 32 bits.
"""


class Solution:
    def hammingWeight(self, n: int) -> int:
        n = (n & 0x55555555) + ((n >> 1) & 0x55555555)
        n = (n & 0x33333333) + ((n >> 2) & 0x33333333)
        n = (n & 0x0F0F0F0F) + ((n >> 4) & 0x0F0F0F0F)
        n = (n & 0x00FF00FF) + ((n >> 8) & 0x00FF00FF)
        return (n & 0x0000FFFF) + (n >> 16)
