"""Your answers match code that always pays for the last step. From which steps can one
stride reach the landing?
"""


class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        two_below = one_below = 0
        for price in cost:
            here = price + min(two_below, one_below)
            two_below, one_below = one_below, here
        return one_below
