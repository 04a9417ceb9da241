"""Whoever sells today should have bought on the cheapest day so far.

Time O(n), space O(1).
"""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        cheapest, best = prices[0], 0
        for price in prices:
            cheapest = min(cheapest, price)
            best = max(best, price - cheapest)
        return best
