"""Your answers match code that always bursts the smallest balloon. In [2, 3, 4], what
is the 2 worth as a neighbour?
"""

from math import prod


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row, earned = [1, *nums, 1], 0
        while len(row) > 2:
            i = min(range(1, len(row) - 1), key=lambda at: row[at])
            earned += prod(row[i - 1 : i + 2])
            del row[i]
        return earned
