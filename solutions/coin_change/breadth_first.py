"""Breadth-first search

Think of each amount as a place, and each coin as one move to a smaller amount. The
fewest coins are then the shortest path from amount to 0. Search in rounds: owing
holds the amounts that are first reached after used coins. An amount in seen was
reached with no more coins than now, so it is never explored again. The first round
that holds 0 gives the answer. If a round is empty, there is no way to pay.

    coins 1, 6, 9    round 0: 12    round 1: 11 6 3    round 2: 10 5 2 0

Time O(n · c), for an amount n and c kinds of coin: each amount tries each coin once.
Space O(n): seen can hold every amount up to n.
"""


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        seen, owing, used = {amount}, {amount}, 0
        while owing:
            if 0 in owing:
                return used
            rests = {rest - coin for rest in owing for coin in coins}
            owing = {rest for rest in rests - seen if rest >= 0}
            seen |= owing
            used += 1
        return -1
