"""Your answers match code that sells at the first gain, and does not buy again until
the next day. In [1, 2, 3], who earns the second rise?
"""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        profit, day = 0, 1
        while day < len(prices):
            if prices[day] > prices[day - 1]:
                profit += prices[day] - prices[day - 1]
                day += 1
            day += 1
        return profit
