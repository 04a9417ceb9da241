"""Your answers match code that compares only the even steps with the odd steps. Must
all the strides of a climb be equally long?
"""


class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        return min(sum(cost[::2]), sum(cost[1::2]))
