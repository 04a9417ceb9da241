"""Your answers match code that stops one short of the longest move. With M at 1, which
values does your loop give X?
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
            moves = range(1, 2 * m)
            return ahead[i] - min(most(i + x, max(m, x)) for x in moves)

        return most(0, 1)
