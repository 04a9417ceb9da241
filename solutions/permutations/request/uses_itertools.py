"""This passes, but itertools.permutations makes the rows, and the statement asks you to.
Once the first place is filled, what problem is left?
"""

from itertools import permutations


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        return [list(row) for row in permutations(nums)]
