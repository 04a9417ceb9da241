"""Your answers match code that compares the first day with the last. What is prices[day
- 1] when day is 0?
"""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        return sum(max(0, prices[day] - prices[day - 1]) for day in range(len(prices)))
