"""Your answers match code that gives up if s runs out before the pattern does. Which
patterns describe the empty string?
"""

from functools import cache


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        @cache
        def matches(i: int, j: int) -> bool:
            if i == len(s) or j == len(p):
                return i == len(s) and j == len(p)
            fits = i < len(s) and p[j] in (s[i], ".")
            if p[j + 1 : j + 2] == "*":
                return matches(i, j + 2) or (fits and matches(i + 1, j))
            return fits and matches(i + 1, j + 1)

        return matches(0, 0)
