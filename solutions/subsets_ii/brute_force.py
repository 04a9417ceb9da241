"""Every choice of positions, sorted, with a set to drop the repeats.

Time O(2ⁿ · n log n), space O(2ⁿ · n).
"""

from itertools import combinations


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        different = {
            tuple(sorted(chosen))
            for size in range(len(nums) + 1)
            for chosen in combinations(nums, size)
        }
        return [list(subset) for subset in different]
