"""Minimax

Let most(i, m) be the most stones that the player to move can get from pile i onwards,
when M is m. ahead[i] is all the stones from there on. Whatever the other player does
not get is yours, so try each move, and choose the one that leaves them least. This
plays out every game, even when two openings lead to the same position.

Time O(2ⁿ), for n piles: that bounds the ways to cut the row into moves.
Space O(n): the call stack and the sums.
"""

from itertools import accumulate


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        ahead = list(accumulate(reversed(piles)))[::-1]

        def most(i: int, m: int) -> int:
            if i + 2 * m >= len(piles):
                return ahead[i]
            moves = range(1, 2 * m + 1)
            return ahead[i] - min(most(i + x, max(m, x)) for x in moves)

        return most(0, 1)
