"""Every subset, then a set

Treat the items as if they were all different, and make every choice of positions. Two
choices are the same subset if they hold the same values, in whatever order. Sorting
each one turns those into equal tuples, and a set keeps just one. The repeats are all
made before they are dropped: ten equal items cost 1,024 choices for 11 subsets.

Time O(2ⁿ · n log n), for n items: each of 2ⁿ choices is sorted.
Space O(2ⁿ · n): the set holds each different subset, and there can be 2ⁿ of them.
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
