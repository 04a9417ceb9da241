"""One row (unbounded knapsack)

Let ways[total] count the ways to pay total with the kinds so far. A new kind adds the
ways that use at least one of it, and there are ways[total - coin] of those. Going
upwards means that this entry already allows the new kind, so it can repeat. Each kind
is finished before the next begins, so every handful is built in just one order. A full
table would only keep rows that are never read again.

Time O(n · c), for an amount n and c kinds of coin: each kind visits each total.
Space O(n): one count for each total.
"""


class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        ways = [1] + [0] * amount
        for coin in coins:
            for total in range(coin, amount + 1):
                ways[total] += ways[total - coin]
        return ways[amount]
