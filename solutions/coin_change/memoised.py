"""Top down: try each coin first, and work out each remainder only once.

Time O(n · c), space O(n), for c kinds of coin.
"""

from functools import cache


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        unpayable = amount + 1

        @cache
        def fewest(rest: int) -> int:
            if rest == 0:
                return 0
            after = [fewest(rest - coin) for coin in coins if coin <= rest]
            return 1 + min(after, default=unpayable)

        return fewest(amount) if fewest(amount) < unpayable else -1
