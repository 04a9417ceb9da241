"""Your answers match code that sells only when it sees the price drop. What if you
still hold the share on the last day?
"""

from itertools import pairwise


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        profit, bought = 0, prices[0]
        for today, tomorrow in pairwise(prices):
            if tomorrow < today:
                profit += today - bought
                bought = tomorrow
        return profit
