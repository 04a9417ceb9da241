"""Memoised recursion

Let gain(day, holding) be the most that you can still make from that morning on: the
better of waiting and trading. A sale jumps two days ahead, which is the rest day. The
price of a share is taken off when you buy it, so the state need not remember it. That
leaves two states a day, and the cache solves each once.

Time O(n), for n days: two states for each, with constant work.
Space O(n): the cache and the call stack.
"""

from functools import cache


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        @cache
        def gain(day: int, holding: bool) -> int:
            if day >= len(prices):
                return 0
            if holding:
                trade = gain(day + 2, False) + prices[day]
            else:
                trade = gain(day + 1, True) - prices[day]
            return max(trade, gain(day + 1, holding))

        return gain(0, False)
