"""This passes, but itertools.combinations makes the subsets, and the statement asks you to.
How could you add one item at a time, so that no subset is made twice?
"""

from itertools import combinations


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        sizes = range(len(nums) + 1)
        different = {chosen for size in sizes for chosen in combinations(nums, size)}
        return [list(subset) for subset in different]
