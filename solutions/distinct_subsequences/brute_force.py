"""Plain recursion

Let ways(i, j) count the ways to spell t[j:] from s[i:]. You can always cross out s[i].
If it equals t[j], you can keep it instead. No way does both, so the counts add. Each
finished way adds only 1, so the time grows at least as fast as the answer.

Time O(2ᵐ), for m letters in s: up to two choices for each.
Space O(m): the call stack.
"""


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
