"""Your answers match code that answers 0 when the whole list is needed. Can your mark for
"none found" also be a real length?
"""


class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        shortest = len(nums)
        total = left = 0
        for right, value in enumerate(nums):
            total += value
            while total >= target:
                shortest = min(shortest, right - left + 1)
                total -= nums[left]
                left += 1
        return shortest if shortest < len(nums) else 0
