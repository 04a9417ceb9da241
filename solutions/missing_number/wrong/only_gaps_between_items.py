"""Your answers match code that never finds that 0 is missing.
What does the range start with, whatever the smallest item is?
"""


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        nums.sort()
        for index in range(1, len(nums)):
            if nums[index] != nums[index - 1] + 1:
                return nums[index] - 1
        return nums[-1] + 1
