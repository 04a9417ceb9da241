"""Your answers match code that insists on a sale on the last day. In which positions
can the best plan end?
"""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        holding, sold, free = -prices[0], 0, 0
        for price in prices:
            holding, sold, free = (
                max(holding, free - price),
                holding + price,
                max(free, sold),
            )
        return sold
