"""Plain recursion

Some coin has to be handed over first, so try each one that fits, and pay the rest in
the same way. An amount of 0 takes no coins. A rest that cannot be paid gives -1, and
is left out of the comparison. This tries every sequence of coins, so it finds the
shortest. It is slow because 2 then 5 and 5 then 2 leave the same rest, which is
solved again each time.

Time O(cⁿ), for an amount n and c kinds of coin: calls branch c ways, up to n deep.
Space O(n): the call stack holds one call for each coin handed over.
"""


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        if amount == 0:
            return 0
        best = -1
        for coin in coins:
            if coin <= amount:
                used = self.coinChange(coins, amount - coin)
                if used != -1 and (best == -1 or used + 1 < best):
                    best = used + 1
        return best
