"""Minimax

Let lead(left, right) be how far ahead the player to move can finish on those piles,
both ends included. After a move the other player is the mover, so their lead counts
against you. Try both ends, and keep the better. This plays every game, though left then
right leaves the same piles as right then left.

Time O(2ⁿ), for n piles: two choices on each turn.
Space O(n): the call stack.
"""


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        def lead(left: int, right: int) -> int:
            if left == right:
                return piles[left]
            take_left = piles[left] - lead(left + 1, right)
            take_right = piles[right] - lead(left, right - 1)
            return max(take_left, take_right)

        return lead(0, len(piles) - 1) > 0
