"""This passes, but itertools.combinations makes the subsets, and the statement asks you to.
What is there to decide about each item?
"""

from itertools import combinations


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        sizes = range(len(nums) + 1)
        return [list(chosen) for size in sizes for chosen in combinations(nums, size)]
