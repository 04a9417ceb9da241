"""Memoised recursion

Let fewest(rest) be the fewest coins that pay rest. Try each coin that fits as the
first, and add one to the best of what they leave. Many orders of coins leave the same
rest, and plain recursion solves it for each. The cache keeps every result, failures
included, so that each is found once.

No real answer is above amount, since a coin is worth at least 1. So any count from
amount + 1 up means "cannot be paid", and min prefers every real count to it.

Time O(n · c), for an amount n and c kinds of coin: each rest tries each coin once.
Space O(n): the cache and the call stack each grow to about n.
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
