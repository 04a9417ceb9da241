"""Divide and conquer with masks

To reverse a row, swap its two halves and then reverse each half. So swap blocks of
16 bits, then of 8 within those, then 4, 2 and 1. All the swaps of one width happen
at once, where a loop over the bits moves one at a time. The mask has ones over the
lower block of every pair. n & mask picks those blocks, and they shift up. (n >>
width) & mask brings the upper blocks down, and OR joins the two.

    start        abcdefgh
    swap fours   efgh abcd
    swap twos    gh ef cd ab
    swap ones    h g f e d c b a

Time O(log w), for a width of w = 32 bits: the blocks halve in each of five rounds.
Space O(1): it keeps n and five fixed masks.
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
