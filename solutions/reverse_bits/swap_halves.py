"""Swap the two halves, then the halves of each half, down to single bits.

Each mask picks the lower block of every pair, so all pairs swap at once.

Time O(log w), space O(1), for a width of w = 32 bits.
"""

LOWER_BLOCKS = {
    16: 0x0000FFFF,
    8: 0x00FF00FF,
    4: 0x0F0F0F0F,
    2: 0x33333333,
    1: 0x55555555,
}


class Solution:
    def reverseBits(self, n: int) -> int:
        for width, mask in LOWER_BLOCKS.items():
            n = ((n & mask) << width) | ((n >> width) & mask)
        return n
