"""This passes, but itertools.permutations makes the rows, and the statement asks you to.
How could you fill one place at a time, so that no row is made twice?
"""

from itertools import permutations


class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        return [list(row) for row in set(permutations(nums))]
