"""Valleys and peaks

Buy at the bottom of each fall, and sell at the top of the rise that follows. Holding on
through a fall only loses what the price drops by, and selling part way up only misses
the rest of the rise. So these trades are best, and there are no more of them than
needed.

Time O(n), for n days: the day only moves forward.
Space O(1): a few numbers.
"""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        profit, day, last = 0, 0, len(prices) - 1
        while day < last:
            while day < last and prices[day + 1] <= prices[day]:
                day += 1
            valley = prices[day]
            while day < last and prices[day + 1] > prices[day]:
                day += 1
            profit += prices[day] - valley
        return profit
