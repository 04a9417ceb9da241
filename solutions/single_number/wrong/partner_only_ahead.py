"""Your answers match code that looks for an item's partner only to its right. What does
it find for the second copy of a pair?
"""


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        return next(num for at, num in enumerate(nums) if num not in nums[at + 1 :])
