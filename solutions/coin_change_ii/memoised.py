"""Memoised recursion

Let ways(i, rest) count the ways to pay rest with the kinds from index i onwards. A way
either uses another coin of kind i or does not, so add the two counts. Many handfuls of
the earlier kinds leave the same rest, and the cache counts what can follow them just
once.

Time O(n · c), for an amount n and c kinds of coin: each pair of i and rest is solved
once.
Space O(n · c): the cache.
"""

from functools import cache


class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        @cache
        def ways(i: int, rest: int) -> int:
            if rest == 0:
                return 1
            if rest < 0 or i == len(coins):
                return 0
            return ways(i, rest - coins[i]) + ways(i + 1, rest)

        return ways(0, amount)
