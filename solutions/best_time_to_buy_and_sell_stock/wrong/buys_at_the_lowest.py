"""Your answers match code that always buys at the lowest price of all.
What if the best rise is over before that day?
"""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        day = prices.index(min(prices))
        return max(prices[day:]) - prices[day]
