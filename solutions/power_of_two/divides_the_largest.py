"""Divide the largest power

The loop can go, since n is bounded. The largest legal power of two is 2^30. As 2 is
prime, the only positive numbers that divide it are the powers of two up to itself. So
one remainder decides. The same works for the powers of any prime.

Time O(1): one remainder.
Space O(1): nothing is stored.
"""


class Solution:
    def isPowerOfTwo(self, n: int) -> bool:
        return n > 0 and 2**30 % n == 0
