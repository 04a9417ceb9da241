"""Memoised recursion

Let climb(step) be the least that you pay from standing on that step to the landing: its
price, plus the cheaper of the climbs from the next two steps. The result does not
depend on the route so far, so the cache keeps it, and each step is solved once and not
once for every route to it.

Time O(n), for n steps: one comparison for each.
Space O(n): the cache and the call stack.
"""

from functools import cache


class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        @cache
        def climb(step: int) -> int:
            if step >= len(cost):
                return 0
            return cost[step] + min(climb(step + 1), climb(step + 2))

        return min(climb(0), climb(1))
