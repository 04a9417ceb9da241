"""Your answers match code that lets a stretch that wraps leave out only the smallest
item. What is best left out of [5, -4, -4, 5]?
"""

from itertools import accumulate


class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        best = max(accumulate(nums, lambda run, num: max(num, run + num)))
        return best if best < 0 else max(best, sum(nums) - min(nums))
