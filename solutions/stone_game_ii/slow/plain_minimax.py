"""It plays on from a position again for every opening that leads to it."""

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
