"""Your answers match code that remembers a result by the pile alone. Can you arrive at
one pile with two different values of M?
"""

from itertools import accumulate


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        ahead = list(accumulate(reversed(piles)))[::-1]

        known: dict[int, int] = {}

        def most(i: int, m: int) -> int:
            if i + 2 * m >= len(piles):
                return ahead[i]
            moves = range(1, 2 * m + 1)
            if i not in known:
                known[i] = ahead[i] - min(most(i + x, max(m, x)) for x in moves)
            return known[i]

        return most(0, 1)
