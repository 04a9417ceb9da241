"""Dynamic programming over every trade

Let best[d] be the most that can be made by day d, with no share left in hand. Either
you do not sell on that day, and it equals the day before, or you sell a share bought on
some earlier day. Try each such day, and add what could be made up to it.

Time O(n²), for n days: every pair of days is tried.
Space O(n): the table.
"""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        best = [0] * len(prices)
        for sell in range(1, len(prices)):
            best[sell] = best[sell - 1]
            for buy in range(sell):
                profit = best[buy] + prices[sell] - prices[buy]
                best[sell] = max(best[sell], profit)
        return best[-1]
