"""Count the values: a subset only says how many copies of each it takes.

Time O(2ⁿ · n), space O(2ⁿ · n).
"""

from collections import Counter


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        subsets: list[list[int]] = [[]]
        for value, count in Counter(nums).items():
            runs = [[value] * copies for copies in range(count + 1)]
            subsets = [subset + run for subset in subsets for run in runs]
        return subsets
