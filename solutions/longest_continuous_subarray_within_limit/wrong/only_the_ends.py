"""Your answers match code that compares only the two ends of a stretch.
Must its largest and smallest items be at the ends?
"""


class Solution:
    def longestSubarray(self, nums: list[int], limit: int) -> int:
        best = left = 0
        for right, value in enumerate(nums):
            while abs(value - nums[left]) > limit:
                left += 1
            best = max(best, right - left + 1)
        return best
