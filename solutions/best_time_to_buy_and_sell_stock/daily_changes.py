"""A trade gains the sum of the daily changes that it spans: find the best run.

A run that has sunk below zero can only hurt what follows, so it is dropped.

Time O(n), space O(1).
"""

from itertools import pairwise


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        best = running_gain = 0
        for yesterday, today in pairwise(prices):
            running_gain = max(0, running_gain + today - yesterday)
            best = max(best, running_gain)
        return best
