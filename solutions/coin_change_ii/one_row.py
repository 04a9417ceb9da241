"""One row (unbounded knapsack)

Let ways[total] count the ways to pay total with the kinds so far. At first ways[0] is 1
and the rest are 0, and ways[amount] ends as the answer.

A new kind adds the ways that use at least one of it. Take that one away, and any way to
pay total - coin is left, so add ways[total - coin]. Going upwards means that this entry
already allows the new kind, so it can repeat, which is what unbounded means. Each kind
is finished before the next begins, so every handful is built in just one order.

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
