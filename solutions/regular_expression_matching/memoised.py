"""Memoised recursion

Let matches(i, j) say whether p[j:] describes s[i:]. A symbol with no star must fit the
next letter. A symbol with a star is either dropped, or takes one letter and stays for
more. Only the end of the pattern stops the recursion, since starred symbols can still
be dropped after s has run out. It does not matter which stars took the earlier letters,
so the cache solves each pair of places once.

Time O(m · n), for m letters in s and n symbols in p: constant work for each pair of
places.
Space O(m · n): the cache.
"""

from functools import cache


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        @cache
        def matches(i: int, j: int) -> bool:
            if j == len(p):
                return i == len(s)
            fits = i < len(s) and p[j] in (s[i], ".")
            if p[j + 1 : j + 2] == "*":
                return matches(i, j + 2) or (fits and matches(i + 1, j))
            return fits and matches(i + 1, j + 1)

        return matches(0, 0)
