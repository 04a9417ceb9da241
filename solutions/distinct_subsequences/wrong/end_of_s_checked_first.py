"""Your answers match code that loses the ways that keep the last letter of s. If both
strings run out together, is that a success or a failure?
"""

from functools import cache


class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        @cache
        def ways(i: int, j: int) -> int:
            if i == len(s):
                return 0
            if j == len(t):
                return 1
            if len(s) - i < len(t) - j:
                return 0
            kept = ways(i + 1, j + 1) if s[i] == t[j] else 0
            return kept + ways(i + 1, j)

        return ways(0, 0)
