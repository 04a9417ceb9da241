"""Every start and end

A subarray is fixed by where it starts and where it ends, so try them all. For each
start, extend the end one item at a time and keep a running total, which saves adding
up each subarray from scratch. Nothing is skipped, so the largest total is the answer.

Time O(n²), for n items: there are about n²/2 subarrays.
Space O(1): it keeps two numbers.
"""


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best = nums[0]
        for start in range(len(nums)):
            total = 0
            for end in range(start, len(nums)):
                total += nums[end]
                best = max(best, total)
        return best
