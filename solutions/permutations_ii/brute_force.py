"""Every order of the positions, with a set to drop the rows that repeat.

Time O(n! · n), space O(n! · n).
"""

from itertools import permutations


class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        return [list(row) for row in set(permutations(nums))]
