"""Your answers match code that misses a second copy of the largest value.
Which two positions does your loop compare last?
"""


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        nums.sort()
        return any(nums[i - 1] == nums[i] for i in range(1, len(nums) - 1))
