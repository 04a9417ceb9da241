"""Your answers match code that always takes the largest coin that fits.
Can a smaller coin leave a remainder that is easier to pay?
"""


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        used = 0
        for coin in sorted(coins, reverse=True):
            count, amount = divmod(amount, coin)
            used += count
        return used if amount == 0 else -1
