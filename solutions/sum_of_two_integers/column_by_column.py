"""Add as on paper: a column of two bits and a carry, from right to left.

Far enough left, all the digits of the sum repeat its sign. So the last
column fills all the places above it too.

Time O(w), space O(1), for a width of w = 32 bits.
"""


class Solution:
    def getSum(self, a: int, b: int) -> int:
        total = carry = 0
        for place in range(32):
            top, bottom = (a >> place) & 1, (b >> place) & 1
            total |= (top ^ bottom ^ carry) << place
            carry = (top & bottom) | (carry & (top ^ bottom))
        return total | (~0 << 32) if total >> 31 else total
