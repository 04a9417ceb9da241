"""Your answers match code that lets a star take letters that differ from its symbol.
What may "a*" stand for?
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
                return matches(i, j + 2) or (i < len(s) and matches(i + 1, j))
            return fits and matches(i + 1, j + 1)

        return matches(0, 0)
