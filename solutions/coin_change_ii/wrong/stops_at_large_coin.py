"""Your answers match code that drops all the later kinds once a coin is too large. Can
a smaller coin come after it in the list?
"""

from functools import cache


class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        @cache
        def ways(i: int, rest: int) -> int:
            if rest == 0:
                return 1
            if i == len(coins) or coins[i] > rest:
                return 0
            return ways(i, rest - coins[i]) + ways(i + 1, rest)

        return ways(0, amount)
