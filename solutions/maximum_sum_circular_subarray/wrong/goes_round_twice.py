"""Your answers match code that lets a stretch run on for more than one lap. How many
items can a stretch of [2, 1] have?
"""


class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        best, run = nums[0], 0
        for num in nums + nums:
            run = max(num, run + num)
            best = max(best, run)
        return best
