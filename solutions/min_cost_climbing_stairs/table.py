"""Bottom-up table

Let paid[i] be the least that you can have paid when you stand on step i, its price
included. You came from one of the two steps below, so add the price to the smaller of
their totals. Going upwards has both ready, with no recursion. The landing is reached
from either of the last two steps.

    cost   4  9  2   7  3
    paid   4  9  6  13  9      the smaller of 13 and 9

Time O(n), for n steps: one comparison for each.
Space O(n): a total for each step.
"""


class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        paid = cost[:2]
        for price in cost[2:]:
            paid.append(price + min(paid[-1], paid[-2]))
        return min(paid[-1], paid[-2])
