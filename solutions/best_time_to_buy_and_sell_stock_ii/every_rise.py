"""Greedy, take every rise

A trade earns the sum of the daily changes that it spans. So no plan can earn more than
all the rises together. And you can earn just that, by holding the share overnight
exactly when tomorrow's price is higher. There is no need to find where a rise starts or
ends.

    prices   3   8   2   4   9   6
    change    +5  -6  +2  +5  -3      5 + 2 + 5 = 12

Time O(n), for n days: one pass.
Space O(1): one total.
"""

from itertools import pairwise


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        profit = 0
        for today, tomorrow in pairwise(prices):
            profit += max(0, tomorrow - today)
        return profit
