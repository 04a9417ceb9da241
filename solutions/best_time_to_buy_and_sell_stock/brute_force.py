"""Try every buying day with every later selling day.

Time O(n²), space O(1).
"""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        best = 0
        for buy in range(len(prices)):
            for sell in range(buy + 1, len(prices)):
                best = max(best, prices[sell] - prices[buy])
        return best
