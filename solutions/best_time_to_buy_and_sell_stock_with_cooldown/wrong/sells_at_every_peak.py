"""Your answers match code that rides each rise to its peak, and then rests. Could
selling sooner, or later, leave you a better next trade?
"""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        profit, day = 0, 1
        while day < len(prices):
            if prices[day] > prices[day - 1]:
                while day < len(prices) and prices[day] > prices[day - 1]:
                    profit += prices[day] - prices[day - 1]
                    day += 1
                day += 1
            day += 1
        return profit
