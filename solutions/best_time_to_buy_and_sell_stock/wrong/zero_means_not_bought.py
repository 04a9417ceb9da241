"""Your answers match code that forgets having seen a price of 0.
How do you tell a free share from no share yet?
"""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        cheapest = best = 0
        for price in prices:
            if not cheapest or price < cheapest:
                cheapest = price
            best = max(best, price - cheapest)
        return best
