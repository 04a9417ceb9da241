"""Ripple-carry adder

Add as on paper, in binary, from right to left. A column holds a bit of each number,
top and bottom, and the carry from the column before. Its digit is 1 when an odd
number of the three are 1, which is their XOR. It carries when at least two of them
are 1.

Negative numbers are held in two's complement, so the same rule adds them. If bit 31
of total is set, the sum is negative. Python marks that with endless ones on the
left, so the last line fills those in.

Time O(w), for a width of w = 32 bits: one round for each column.
Space O(1): it keeps the total and three bits.
"""


class Solution:
    def getSum(self, a: int, b: int) -> int:
        total = carry = 0
        for place in range(32):
            top, bottom = (a >> place) & 1, (b >> place) & 1
            total |= (top ^ bottom ^ carry) << place
            carry = (top & bottom) | (carry & (top ^ bottom))
        return total | (~0 << 32) if total >> 31 else total
