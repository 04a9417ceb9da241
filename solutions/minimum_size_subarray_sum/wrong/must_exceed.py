"""Your answers match code that wants a sum above target. What about a stretch that reaches
it exactly?
"""


class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        shortest = len(nums) + 1
        total = left = 0
        for right, value in enumerate(nums):
            total += value
            while total > target:
                shortest = min(shortest, right - left + 1)
                total -= nums[left]
                left += 1
        return shortest if shortest <= len(nums) else 0
