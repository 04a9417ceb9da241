"""Minimax with a memo

Let most(i, m) be the most stones that the player to move can get from pile i onwards,
when M is m. The answer is most(0, 1). ahead[i] is all the stones from there on. If you
can take them all, do.

Otherwise, taking x piles leaves the other player most(i + x, max(m, x)), and you get
the rest of ahead[i]. So pick the x that makes their most the least, which is called
minimax. The position is just i and m, and @cache solves each once, however it came
about.

Time O(n³), for n piles: there are up to n² positions, with up to n moves each.
Space O(n²): the cache.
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
            return ahead[i] - min(most(i + x, max(m, x)) for x in moves)

        return most(0, 1)
