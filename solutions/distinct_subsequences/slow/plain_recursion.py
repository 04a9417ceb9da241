"""It spells t out once for each way, so a large count takes as many calls."""


class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        def ways(i: int, j: int) -> int:
            if j == len(t):
                return 1
            if len(s) - i < len(t) - j:
                return 0
            kept = ways(i + 1, j + 1) if s[i] == t[j] else 0
            return kept + ways(i + 1, j)

        return ways(0, 0)
