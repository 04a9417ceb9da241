"""Your answers match code that settles for a value that fills just under half.
In a list of three, how many copies does your test ask for?
"""


class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        return next(x for x in nums if nums.count(x) >= len(nums) // 2)
