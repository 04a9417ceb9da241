"""State machine

Each evening you are holding a share, have just sold one, or are free to buy. Keep the
most cash that you can have in each mode. You can buy only from free, and sold takes a
day to become free, which is the rest day. A day reads only the day before, so three
variables replace the table.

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
