"""Your answers match code that counts the same coins again in each order. What stops
your code from using 1 then 2, and also 2 then 1?
"""


class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        ways = [1] + [0] * amount
        for total in range(1, amount + 1):
            ways[total] = sum(ways[total - coin] for coin in coins if coin <= total)
        return ways[amount]
