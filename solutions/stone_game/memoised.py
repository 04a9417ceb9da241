"""Minimax with a memo

Let lead(left, right) be how far ahead the player to move can finish on those piles. A
move is worth its pile, less the other player's lead on the rest. Neither the scores so
far nor whose turn it is changes the best play, so the two ends are the whole state, and
the cache solves each stretch once.

Time O(n²), for n piles: two options for each stretch.
Space O(n²): the cache.
"""

from functools import cache


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        @cache
        def lead(left: int, right: int) -> int:
            if left == right:
                return piles[left]
            take_left = piles[left] - lead(left + 1, right)
            take_right = piles[right] - lead(left, right - 1)
            return max(take_left, take_right)

        return lead(0, len(piles) - 1) > 0
