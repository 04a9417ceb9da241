"""Your answers match code that sets M to the number of piles just taken. What should
happen to M after a move that is smaller than it?
"""

from functools import cache
from itertools import accumulate


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        ahead = list(accumulate(reversed(piles)))[::-1]

        @cache
        def most(i: int, m: int) -> int:
            if i + 2 * m >= len(piles):
                return ahead[i]
            moves = range(1, 2 * m + 1)
            return ahead[i] - min(most(i + x, x) for x in moves)

        return most(0, 1)
