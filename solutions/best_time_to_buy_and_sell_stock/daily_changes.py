"""Kadane's algorithm

A trade gains the sum of the day-to-day changes that it spans. So the best trade is
the unbroken run of changes with the greatest sum, and there is no need to try pairs
of days. running_gain is the best gain of a trade that sells today. It is yesterday's
best plus today's change, unless that is below zero. A run that has lost money can
only hurt what follows, so it is dropped, which amounts to buying today.

    prices         12   4   9   6  11   2
    change             -8  +5  -3  +5  -9
    running_gain    0   0   5   2   7   0

Time O(n), for n days: one pass, with constant work for each.
Space O(1): pairwise gives the neighbours one pair at a time.
"""

from itertools import pairwise


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        best = running_gain = 0
        for yesterday, today in pairwise(prices):
            running_gain = max(0, running_gain + today - yesterday)
            best = max(best, running_gain)
        return best
