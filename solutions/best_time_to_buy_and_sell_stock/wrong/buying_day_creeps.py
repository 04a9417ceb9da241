"""Your answers match code that moves the buying day on by just one when the price drops.
Which day has just turned out to be the best one to buy on?
"""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        buy = best = 0
        for sell in range(1, len(prices)):
            if prices[buy] < prices[sell]:
                best = max(best, prices[sell] - prices[buy])
            else:
                buy += 1
        return best
