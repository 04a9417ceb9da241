"""Suffix maximum

Whoever buys on a given day should sell at the highest price still to come. The brute
force searches for that price afresh each day. Instead, fill a table from the last day
backwards: highest[day] is the larger of that day's price and the next day's entry.
The best gain for each buying day is then one subtraction. Selling on the buying day
gains 0, which stands for not trading.

    prices    12   4   9   6  11   2
    highest   12  11  11  11  11   2
    gain       0   7   2   5   0   0

Time O(n), for n days: one pass fills the table, and one reads it.
Space O(n): the table has an entry for each day.
"""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        highest = prices.copy()
        for day in reversed(range(len(prices) - 1)):
            highest[day] = max(prices[day], highest[day + 1])
        return max(highest[day] - price for day, price in enumerate(prices))
