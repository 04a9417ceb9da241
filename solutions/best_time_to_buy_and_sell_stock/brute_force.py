"""Every pair of days

A trade is fixed by its buying day and its selling day, so try every pair in which the
selling day comes later. No legal trade is skipped, so the largest gain is the answer.
best starts at 0, which stands for not trading at all. The waste is that each buying
day searches nearly the same later days as the one before it.

Time O(n²), for n days: there are about n²/2 pairs.
Space O(1): it keeps one number and two indices.
"""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        best = 0
        for buy in range(len(prices)):
            for sell in range(buy + 1, len(prices)):
                best = max(best, prices[sell] - prices[buy])
        return best
