"""Top down: take either stride, and count each shorter flight only once.

Time O(n), space O(n).
"""

from functools import cache


class Solution:
    def climbStairs(self, n: int) -> int:
        @cache
        def ways(steps: int) -> int:
            return 1 if steps <= 1 else ways(steps - 1) + ways(steps - 2)

        return ways(n)
