"""Plain recursion

Let gain(day, holding) be the most that you can still make from that morning on. You can
always wait. With a share you can sell, and go on two days later. Without one you can
buy. This tries every legal plan, and solves the same morning again for each plan that
leads to it.

Time O(2ⁿ), for n days: two choices on each.
Space O(n): the call stack.
"""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        def gain(day: int, holding: bool) -> int:
            if day >= len(prices):
                return 0
            if holding:
                trade = gain(day + 2, False) + prices[day]
            else:
                trade = gain(day + 1, True) - prices[day]
            return max(trade, gain(day + 1, holding))

        return gain(0, False)
