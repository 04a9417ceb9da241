"""Your answers match code that always makes the burst that earns most right now. What
could a large balloon still earn if it stayed?
"""

from math import prod


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row, earned = [1, *nums, 1], 0
        while len(row) > 2:
            i = max(range(1, len(row) - 1), key=lambda at: prod(row[at - 1 : at + 2]))
            earned += prod(row[i - 1 : i + 2])
            del row[i]
        return earned
