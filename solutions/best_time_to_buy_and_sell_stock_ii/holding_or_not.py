"""Dynamic programming with two states

The table searches all the earlier days for the best purchase, again and again. Carry it
along instead. holding is the best balance if you have a share, and free is the best if
you have none. Each day, either one stays as it is or comes from the other by a trade.
This form also copes with fees and waiting times.

Time O(n), for n days: one pass.
Space O(1): two balances.
"""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        free, holding = 0, -prices[0]
        for price in prices:
            free = max(free, holding + price)
            holding = max(holding, free - price)
        return free
