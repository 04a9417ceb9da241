"""Minimax

Let lead(i) be how far ahead the player to move can finish, from stone i onwards. A move
gains its stones, and then the other player is the mover, so their lead is taken off.
Try all three moves. This plays every game, though moves of 1 and 2 end where a move of
3 does.

Time O(3ⁿ), for n stones: up to three choices on each turn.
Space O(n): the call stack.
"""


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        def lead(i: int) -> int:
            ends = range(i + 1, min(i + 3, len(stoneValue)) + 1)
            leads = [sum(stoneValue[i:end]) - lead(end) for end in ends]
            return max(leads, default=0)

        if lead(0) == 0:
            return "Tie"
        return "Alice" if lead(0) > 0 else "Bob"
