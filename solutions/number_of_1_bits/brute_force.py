"""Test every bit with a mask

The number fits in 32 binary digits, so ask about each place in turn. The mask 1 <<
place has a single 1, in that place. So n & mask keeps that digit of n and clears
all the others, and is zero unless the digit is 1. Every place is tested, even those
far above the highest 1 of a small number.

Time O(w), for a width of w = 32 bits: one test for each place.
Space O(1): it keeps a count and a place.
"""


class Solution:
    def hammingWeight(self, n: int) -> int:
        ones = 0
        for place in range(32):
            if n & (1 << place):
                ones += 1
        return ones
