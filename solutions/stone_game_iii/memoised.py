"""Minimax with a memo

Let lead(i) be how far ahead the player to move can finish, from stone i onwards: the
best of each move's stones, less the other player's lead after it. The scores so far do
not change the best play, and both players have the same moves. So i is the whole state,
and the cache solves each start once.

Time O(n), for n stones: three moves from each start.
Space O(n): the cache and the call stack.
"""

from functools import cache


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        @cache
        def lead(i: int) -> int:
            ends = range(i + 1, min(i + 3, len(stoneValue)) + 1)
            leads = [sum(stoneValue[i:end]) - lead(end) for end in ends]
            return max(leads, default=0)

        if lead(0) == 0:
            return "Tie"
        return "Alice" if lead(0) > 0 else "Bob"
