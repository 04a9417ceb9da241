"""Your answers match code that lets a star take every letter that it can. In "aaa"
against "a*a", what is left for the last symbol?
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
                return matches(i + 1, j) if fits else matches(i, j + 2)
            return fits and matches(i + 1, j + 1)

        return matches(0, 0)
