"""Your answers match code that treats the -1 of an unpayable remainder as a
number of coins. Which wins when it is compared with a real count?
"""


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        fewest = [0]
        for total in range(1, amount + 1):
            ways = [fewest[total - coin] + 1 for coin in coins if coin <= total]
            fewest.append(min(ways, default=-1))
        return fewest[amount]
