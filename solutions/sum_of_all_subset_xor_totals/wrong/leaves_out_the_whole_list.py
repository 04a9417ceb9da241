"""Your answers match code that never takes all the items at once. How large can a
subset be?
"""

from functools import reduce
from itertools import combinations


class Solution:
    def subsetXORSum(self, nums: list[int]) -> int:
        return sum(
            reduce(lambda a, b: a ^ b, subset, 0)
            for size in range(len(nums))
            for subset in combinations(nums, size)
        )
