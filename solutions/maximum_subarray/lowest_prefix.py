"""Prefix sums: a stretch is the total so far, less the total before its start.

So the best one to end here starts where the total was at its lowest.

Time O(n), space O(1).
"""

from itertools import accumulate


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best, lowest = nums[0], 0
        for total in accumulate(nums):
            best = max(best, total - lowest)
            lowest = min(lowest, total)
        return best
