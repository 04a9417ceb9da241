"""Your answers match code that treats nums as a straight list. Which items are
neighbours only on the ring?
"""


class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        best, run = nums[0], 0
        for num in nums:
            run = max(num, run + num)
            best = max(best, run)
        return best
