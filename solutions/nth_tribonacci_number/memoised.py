"""Memoised recursion

Follow the definition, but keep each term in a cache once it is known. The first call
goes all the way down. After that, every term that is asked for is a look-up, where
plain recursion would work it out again from the start.

Time O(n), for term n: each term is added up once.
Space O(n): the cache and the call stack.
"""

from functools import cache


class Solution:
    def tribonacci(self, n: int) -> int:
        @cache
        def term(k: int) -> int:
            if k < 3:
                return min(k, 1)
            return term(k - 1) + term(k - 2) + term(k - 3)

        return term(n)
