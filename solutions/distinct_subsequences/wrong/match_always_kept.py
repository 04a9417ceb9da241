"""Your answers match code that always keeps a letter that matches. Could a later copy
of that letter take its place?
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
            return ways(i + 1, j + 1) if s[i] == t[j] else ways(i + 1, j)

        return ways(0, 0)
