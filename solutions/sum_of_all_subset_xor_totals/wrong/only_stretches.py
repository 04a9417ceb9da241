"""Your answers match code that counts only items that stand side by side. Which subset
of [1, 2, 4] does that miss?
"""

from itertools import accumulate


class Solution:
    def subsetXORSum(self, nums: list[int]) -> int:
        return sum(sum(accumulate(nums[at:], lambda a, b: a ^ b)) for at in range(len(nums)))
