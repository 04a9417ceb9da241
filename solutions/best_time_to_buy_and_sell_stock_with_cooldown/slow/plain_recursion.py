"""It plans the remaining days again for every series of earlier trades."""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        def gain(day: int, holding: bool) -> int:
            if day >= len(prices):
                return 0
            if holding:
                trade = gain(day + 2, False) + prices[day]
            else:
                trade = gain(day + 1, True) - prices[day]
            return max(trade, gain(day + 1, holding))

        return gain(0, False)
