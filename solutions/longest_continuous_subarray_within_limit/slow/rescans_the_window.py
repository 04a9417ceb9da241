"""It reads the whole window again at each step, to find its largest and smallest items."""


class Solution:
    def longestSubarray(self, nums: list[int], limit: int) -> int:
        left = 0
        for right in range(len(nums)):
            window = [nums[index] for index in range(left, right + 1)]
            if max(window) - min(window) > limit:
                left += 1
        return len(nums) - left
