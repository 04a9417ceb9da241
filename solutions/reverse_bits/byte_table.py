"""Lookup table of bytes

To reverse 32 bits, take the four bytes in the opposite order and reverse each one.
There are only 256 different bytes, so reverse them all once, in the table REVERSED,
and share it between calls. A round then moves eight bits, not one: look up the
lowest byte of n, and push it onto the low end of result.

The table is built from its own earlier entries. A byte's last bit goes to the top,
and below it come its other seven bits, reversed already in the entry for byte >> 1.

Time O(w / 8), for a width of w = 32 bits: one look-up for each byte.
Space O(1): the table has 256 entries, whatever n is.
"""

REVERSED = [0] * 256
for byte in range(1, 256):
    REVERSED[byte] = ((byte & 1) << 7) | (REVERSED[byte >> 1] >> 1)


class Solution:
    def reverseBits(self, n: int) -> int:
        result = 0
        for _ in range(4):
            result = (result << 8) | REVERSED[n & 0xFF]
            n >>= 8
        return result
