"""Dynamic programming on a bitmask

Lay the sticks round the square, finishing one side before you start the next. Then the
set of sticks used says everything: their sum tells you how much of the current side is
filled, whatever their order was.

Hold that set as used, a number whose bit i is 1 if stick i is laid, and cache the
answer for each. When a side is complete, the remainder puts filled back to 0.

Time O(n · 2ⁿ), for n sticks: 2ⁿ sets, with n sticks to try for each.
Space O(2ⁿ): the cache.
"""

from functools import cache


class Solution:
    def makesquare(self, matchsticks: list[int]) -> bool:
        length, extra = divmod(sum(matchsticks), 4)

        @cache
        def finish(used: int, filled: int) -> bool:
            if used == (1 << len(matchsticks)) - 1:
                return True
            for i, stick in enumerate(matchsticks):
                if used >> i & 1 or filled + stick > length:
                    continue
                if finish(used | 1 << i, (filled + stick) % length):
                    return True
            return False

        return extra == 0 and finish(0, 0)
