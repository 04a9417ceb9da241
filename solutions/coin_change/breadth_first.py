"""Shortest path: find all that one coin leaves to pay, then two, and so on.

Time O(n · c), space O(n), for c kinds of coin.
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
