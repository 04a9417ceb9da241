"""Your answers match code that multiplies a balloon by the two that were beside it at
the start. When it is the last of its stretch to burst, which balloons are beside it?
"""

from functools import cache


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row = [1, *nums, 1]

        @cache
        def most(left: int, right: int) -> int:
            best = 0
            for last in range(left + 1, right):
                sides = most(left, last) + most(last, right)
                best = max(best, sides + row[last - 1] * row[last] * row[last + 1])
            return best

        return most(0, len(row) - 1)
