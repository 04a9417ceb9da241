"""Your answers match code that accepts as soon as the pattern is used up. How much of s
must it have covered?
"""

from functools import cache


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        @cache
        def matches(i: int, j: int) -> bool:
            if j == len(p):
                return True
            fits = i < len(s) and p[j] in (s[i], ".")
            if p[j + 1 : j + 2] == "*":
                return matches(i, j + 2) or (fits and matches(i + 1, j))
            return fits and matches(i + 1, j + 1)

        return matches(0, 0)
