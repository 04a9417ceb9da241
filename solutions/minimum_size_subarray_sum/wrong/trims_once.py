"""Your answers match code that drops at most one item for each that it takes in. With
target 5, how much of [1, 1, 1, 9] is needed?
"""


class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        shortest = len(nums) + 1
        total = left = 0
        for right, value in enumerate(nums):
            total += value
            if total >= target:
                shortest = min(shortest, right - left + 1)
                total -= nums[left]
                left += 1
        return shortest if shortest <= len(nums) else 0
