"""Your answers match code that gives up on a total at the first coin that is
too large. What does the statement promise about the order of the coins?
"""


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        fewest = [0] + [amount + 1] * amount
        for total in range(1, amount + 1):
            for coin in coins:
                if coin > total:
                    break
                fewest[total] = min(fewest[total], fewest[total - coin] + 1)
        return fewest[amount] if fewest[amount] <= amount else -1
