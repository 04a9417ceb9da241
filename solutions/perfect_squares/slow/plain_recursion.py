"""It splits the same rest again for every order of the squares that leave it."""

from math import isqrt


class Solution:
    def numSquares(self, n: int) -> int:
        def fewest(rest: int) -> int:
            if rest == 0:
                return 0
            roots = range(1, isqrt(rest) + 1)
            return 1 + min([fewest(rest - root * root) for root in roots])

        return fewest(n)
