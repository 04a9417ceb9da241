"""Your answers match code that takes the lowest price from the highest.
Which of those two days comes first?
"""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        return max(prices) - min(prices)
