"""State machine

Each evening you are in one of three states: holding a share, having just sold one, or
free to buy. Keep the most cash that you can have in each. You can buy only from free,
and sold takes a day to become free, which is the rest day. Each day's three come from
the day before's.

    holding    max(holding, free - price)    keep the share, or buy
    sold       holding + price               sell
    free       max(free, sold)               wait

At first, holding is minus the first price, and the others are 0. The answer is the
better of sold and free at the end, since a share left over earns nothing.

    price      2   6   5   1   7
    holding   -2  -2  -2   3   3
    sold       0   4   3  -1  10
    free       0   0   4   4   4

Time O(n), for n days: three updates for each.
Space O(1): three totals.
"""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        holding, sold, free = -prices[0], 0, 0
        for price in prices:
            holding, sold, free = (
                max(holding, free - price),
                holding + price,
                max(free, sold),
            )
        return max(sold, free)
