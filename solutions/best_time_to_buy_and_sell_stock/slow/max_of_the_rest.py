"""It looks like one loop, but each day copies and searches all the days after it."""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        best = 0
        for day in range(len(prices) - 1):
            best = max(best, max(prices[day + 1 :]) - prices[day])
        return best
