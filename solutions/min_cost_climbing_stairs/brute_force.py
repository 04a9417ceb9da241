"""Plain recursion

Let climb(step) be the least that you pay from standing on that step to the landing. Pay
for the step, try both strides, and keep the cheaper. This looks at every route, so it
finds the best. But one stride of two and two strides of one end on the same step, whose
climb is then worked out twice.

Time O(2ⁿ), for n steps: each call makes two more.
Space O(n): the call stack holds one route.
"""


class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        def climb(step: int) -> int:
            if step >= len(cost):
                return 0
            return cost[step] + min(climb(step + 1), climb(step + 2))

        return min(climb(0), climb(1))
