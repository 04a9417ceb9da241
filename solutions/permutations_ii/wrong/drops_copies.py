"""Your answers match code that puts each value into a row only once.
How long should every row be?
"""

from itertools import permutations


class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        return [list(row) for row in permutations(set(nums))]
