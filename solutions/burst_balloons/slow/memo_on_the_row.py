"""Its memo has an entry for each subset of the balloons, and those double with each one."""

from functools import cache


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        @cache
        def most(row: tuple[int, ...]) -> int:
            best = 0
            for i in range(1, len(row) - 1):
                earned = row[i - 1] * row[i] * row[i + 1]
                best = max(best, earned + most(row[:i] + row[i + 1 :]))
            return best

        return most((1, *nums, 1))
