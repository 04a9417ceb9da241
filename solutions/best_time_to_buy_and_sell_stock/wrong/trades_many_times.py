"""Your answers match code that adds up every rise in the price.
How many trades would it take to earn that?
"""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        gain = 0
        for day in range(1, len(prices)):
            if prices[day] > prices[day - 1]:
                gain += prices[day] - prices[day - 1]
        return gain
