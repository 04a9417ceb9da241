"""Your answers match code that finds no way to pay an amount of 0. What does handing
over no coins pay?
"""


class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        ways = [1] + [0] * amount
        for coin in coins:
            for total in range(coin, amount + 1):
                ways[total] += ways[total - coin]
        return ways[amount] if amount else 0
