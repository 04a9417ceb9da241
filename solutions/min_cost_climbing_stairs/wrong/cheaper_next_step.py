"""Your answers match code that always strides to the cheaper of the next two steps. Can
a cheap step force you onto one more step later?
"""


class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        prices = [*cost, 0, 0]
        step, paid = -1, 0
        while step < len(cost):
            step += 1 if prices[step + 1] < prices[step + 2] else 2
            paid += prices[step]
        return paid
