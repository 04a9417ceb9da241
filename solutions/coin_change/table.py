"""Bottom up: each total takes one coin more than the best total a coin below.

Time O(n · c), space O(n), for c kinds of coin.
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
