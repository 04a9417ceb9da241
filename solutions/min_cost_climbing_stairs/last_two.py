"""Bottom-up with two variables

The cheapest total for standing on a step is its price, plus the smaller of the totals
for the two steps below. Nothing lower is read again, so two variables replace the
table. Both start at 0, which lets you begin on step 0 or step 1 for just its price.

Time O(n), for n steps: one comparison for each.
Space O(1): two totals.
"""


class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        two_below = one_below = 0
        for price in cost:
            here = price + min(two_below, one_below)
            two_below, one_below = one_below, here
        return min(two_below, one_below)
