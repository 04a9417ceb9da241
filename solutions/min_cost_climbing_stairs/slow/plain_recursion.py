"""It prices the climb from a step again for every route that reaches it."""


class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        def climb(step: int) -> int:
            if step >= len(cost):
                return 0
            return cost[step] + min(climb(step + 1), climb(step + 2))

        return min(climb(0), climb(1))
