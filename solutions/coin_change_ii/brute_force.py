"""Plain recursion

Let ways(i, rest) count the ways to pay rest with the kinds from index i onwards. Either
use one more coin of kind i and stay on it, or leave that kind for good. Never going
back to an earlier kind is what stops two orders of the same coins from both counting.
Each way adds just 1, so a large count takes very long.

Time O(2ⁿ⁺ᶜ), for an amount n and c kinds of coin: calls branch in two, up to n + c
deep.
Space O(n + c): the call stack.
"""


class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        def ways(i: int, rest: int) -> int:
            if rest == 0:
                return 1
            if rest < 0 or i == len(coins):
                return 0
            return ways(i, rest - coins[i]) + ways(i + 1, rest)

        return ways(0, amount)
