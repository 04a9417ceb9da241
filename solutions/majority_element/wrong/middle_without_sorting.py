"""Your answers match code that takes the middle item of the list as it was given.
What must be true of the order for the majority to cover the middle?
"""


class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        return nums[len(nums) // 2]
