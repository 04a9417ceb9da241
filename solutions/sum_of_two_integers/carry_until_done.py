"""XOR adds without carrying, and AND finds the carries. Add those in turn.

Python's ints have no top bit for a carry to fall off, so a mask makes one.
A negative result gets back the endless ones that the mask cut away.

Time O(w), space O(1), for a width of w = 32 bits.
"""

MASK = 0xFFFFFFFF
SIGN_BIT = 0x80000000


class Solution:
    def getSum(self, a: int, b: int) -> int:
        total, carries = a & MASK, b & MASK
        while carries:
            total, carries = total ^ carries, ((total & carries) << 1) & MASK
        return total | ~MASK if total & SIGN_BIT else total
