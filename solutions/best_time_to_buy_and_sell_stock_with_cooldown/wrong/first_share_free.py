"""Your answers match code that starts with a share that it never paid for. How much
cash do you have if you hold a share on the first evening?
"""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        holding, sold, free = 0, 0, 0
        for price in prices:
            holding, sold, free = (
                max(holding, free - price),
                holding + price,
                max(free, sold),
            )
        return max(sold, free)
