"""It tries every earlier day as the purchase for each sale."""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        best = [0] * len(prices)
        for sell in range(1, len(prices)):
            best[sell] = best[sell - 1]
            for buy in range(sell):
                profit = best[buy] + prices[sell] - prices[buy]
                best[sell] = max(best[sell], profit)
        return best[-1]
