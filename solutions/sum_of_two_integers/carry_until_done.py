"""XOR and carry

Add all the binary columns at once. XOR gives their digits without the carries. AND
marks the columns that carry, and a left shift puts each carry where it belongs.
These two new numbers, total and carries, have the same sum as before, so repeat.
Each round, carries ends in more zeros, until it is 0.

A negative int in Python has endless ones on its left, so a carry could travel for
ever. MASK cuts it off at 32 bits. If the sign bit is then set, the sum is negative,
and | ~MASK puts those ones back.

    total     0101   0110   0100   0000   1000     5 and 3 make 8
    carries   0011   0010   0100   1000   0000

Time O(w), for a width of w = 32 bits: the lowest carry moves left in every round.
Space O(1): it keeps two numbers of 32 bits.
"""

MASK = 0xFFFFFFFF
SIGN_BIT = 0x80000000


class Solution:
    def getSum(self, a: int, b: int) -> int:
        total, carries = a & MASK, b & MASK
        while carries:
            total, carries = total ^ carries, ((total & carries) << 1) & MASK
        return total | ~MASK if total & SIGN_BIT else total
