"""Your answers match code that always pays for step 0. Where does the statement let you
start?
"""

from functools import cache


class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        @cache
        def climb(step: int) -> int:
            if step >= len(cost):
                return 0
            return cost[step] + min(climb(step + 1), climb(step + 2))

        return climb(0)
