"""Your answers match code that tries large coins first and stops at the first
way to pay. Must that way be the one with the fewest coins?
"""

from functools import cache


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        coins.sort(reverse=True)

        @cache
        def pay(rest: int) -> int:
            if rest == 0:
                return 0
            for coin in coins:
                if coin <= rest and pay(rest - coin) != -1:
                    return 1 + pay(rest - coin)
            return -1

        return pay(amount)
