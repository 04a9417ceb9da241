"""Memoised recursion

Let best(total) be the largest product of two or more parts that add up to total. Try
each first part, with the rest either whole or split at its best. The parts already cut
off only multiply the result, so they do not change which split of the rest is best, and
the cache finds that once.

Time O(n²), for the number n: each total tries each first part.
Space O(n): the cache and the call stack.
"""

from functools import cache


class Solution:
    def integerBreak(self, n: int) -> int:
        @cache
        def best(total: int) -> int:
            most = 0
            for rest in range(1, total):
                most = max(most, (total - rest) * max(rest, best(rest)))
            return most

        return best(n)
