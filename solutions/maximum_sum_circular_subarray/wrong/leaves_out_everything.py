"""Your answers match code that answers 0 when every item is negative. Which stretch has
that sum?
"""

from itertools import accumulate


class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        best: int = max(accumulate(nums, lambda run, num: max(num, run + num)))
        worst: int = min(accumulate(nums, lambda run, num: min(num, run + num)))
        return max(best, sum(nums) - worst)
