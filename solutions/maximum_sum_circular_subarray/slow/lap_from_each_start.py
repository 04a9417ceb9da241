"""It adds up a whole lap from each start."""


class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        best = nums[0]
        for start in range(len(nums)):
            total = 0
            for index in range(start, start + len(nums)):
                total += nums[index % len(nums)]
                best = max(best, total)
        return best
