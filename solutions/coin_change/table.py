"""Bottom-up table (unbounded knapsack)

Let fewest[total] be the fewest coins that pay total, with fewest[0] = 0. The best way
ends in some coin, and the coins before it must be a best way to pay total - coin. So
try each coin as the last, and keep the least fewest[total - coin] + 1. Working upwards
means that every smaller total is already final.

A total that cannot be paid keeps amount + 1, which is more than any real count. The
answer is fewest[amount], or -1 if it kept that. Filling a total from items that may
repeat is called the unbounded knapsack.

    coins 1, 3, 4    total    0  1  2  3  4  5  6
                     fewest   0  1  2  1  1  2  2

Time O(n · c), for an amount n and c kinds of coin: each total tries each coin.
Space O(n): the table has a count for each total.
"""


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        unpayable = amount + 1
        fewest = [0] + [unpayable] * amount
        for total in range(1, amount + 1):
            for coin in coins:
                if coin <= total:
                    with_coin = fewest[total - coin] + 1
                    fewest[total] = min(fewest[total], with_coin)
        return -1 if fewest[amount] == unpayable else fewest[amount]
