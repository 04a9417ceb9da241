"""Halve while it is even

A power of two has no factor but 2, so divide that out for as long as you can, and see
whether 1 is left. Zero and the negative numbers are refused first. That matters for
zero, which stays even however often it is halved.

Time O(log n), for the number n: each round halves it.
Space O(1): only n itself.
"""


class Solution:
    def isPowerOfTwo(self, n: int) -> bool:
        if n <= 0:
            return False
        while n % 2 == 0:
            n //= 2
        return n == 1
