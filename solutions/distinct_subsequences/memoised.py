"""Memoised recursion

Let ways(i, j) count the ways to spell t[j:] from s[i:]: those that cross out s[i], plus
those that keep it if it equals t[j]. When too few letters are left, there are none.
Which earlier letters were kept makes no difference, so the cache counts each pair of
positions once.

Time O(m · n), for m letters in s and n in t: constant work for each pair of positions.
Space O(m · n): the cache.
"""

from functools import cache


class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        @cache
        def ways(i: int, j: int) -> int:
            if j == len(t):
                return 1
            if len(s) - i < len(t) - j:
                return 0
            kept = ways(i + 1, j + 1) if s[i] == t[j] else 0
            return kept + ways(i + 1, j)

        return ways(0, 0)
