"""Shift bit by bit

No string is needed to get at the digits. n & 1 is the lowest bit of n, and n >> 1
drops it. Each round, shift result left to make room, and put that bit in the room.
The bit taken first is pushed left by all 31 later rounds, so the lowest ends up
highest. After i rounds, result holds the lowest i bits in reverse order. All 32
rounds must run, even once n is 0, because the leading zeros are digits too.

    with 4 bits   n        0011   001   00    0
                  result            1   11  110   1100

Time O(w), for a width of w = 32 bits: one round for each bit.
Space O(1): it keeps two numbers.
"""


class Solution:
    def reverseBits(self, n: int) -> int:
        result = 0
        for _ in range(32):
            result = (result << 1) | (n & 1)
            n >>= 1
        return result
