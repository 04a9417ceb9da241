"""Your answers match code that counts subsets with the same values only once. How many
subsets does [4, 4] have?
"""

from functools import reduce


class Solution:
    def subsetXORSum(self, nums: list[int]) -> int:
        subsets: set[tuple[int, ...]] = {()}
        for num in sorted(nums):
            subsets |= {(*subset, num) for subset in subsets}
        return sum(reduce(lambda a, b: a ^ b, subset, 0) for subset in subsets)
