"""Memoised recursion

Let fewest(rest) be the fewest squares that add up to rest: one more than the best of
what each square leaves. Only n different rests exist, however many sums lead to them,
so the cache turns the search into one short loop for each.

Time O(n · √n), for the number n: each rest tries at most √n squares.
Space O(n): the cache and the call stack.
"""

from functools import cache
from math import isqrt


class Solution:
    def numSquares(self, n: int) -> int:
        @cache
        def fewest(rest: int) -> int:
            if rest == 0:
                return 0
            roots = range(1, isqrt(rest) + 1)
            return 1 + min([fewest(rest - root * root) for root in roots])

        return fewest(n)
