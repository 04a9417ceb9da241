"""Running minimum

Whoever sells today should have bought on the cheapest day so far. The brute force
tries all the earlier days, but one number, cheapest, stands for them all. Every trade
sells on some day, so the best of these daily gains is the answer. cheapest never
looks ahead, so a sale cannot come before its purchase.

Seen as a sliding window, the right end is today, and the left end jumps to each new
lowest price.

    prices     12   4   9   6  11   2
    cheapest   12   4   4   4   4   2
    gain        0   0   5   2   7   0

Time O(n), for n days: one pass, with constant work for each.
Space O(1): it keeps two numbers.
"""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        cheapest, best = prices[0], 0
        for price in prices:
            cheapest = min(cheapest, price)
            best = max(best, price - cheapest)
        return best
