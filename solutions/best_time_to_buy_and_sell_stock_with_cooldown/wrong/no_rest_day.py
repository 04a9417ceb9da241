"""Your answers match code that can buy on the morning after a sale. Which is the first
day on which you may buy again?
"""

from functools import cache


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        @cache
        def gain(day: int, holding: bool) -> int:
            if day >= len(prices):
                return 0
            if holding:
                trade = gain(day + 1, False) + prices[day]
            else:
                trade = gain(day + 1, True) - prices[day]
            return max(trade, gain(day + 1, holding))

        return gain(0, False)
