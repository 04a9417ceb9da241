"""Your answers match code that compares sorted items two by two, and has no answer if
they all match. Where is the lone value then?
"""


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        nums.sort()
        for index in range(1, len(nums), 2):
            if nums[index - 1] != nums[index]:
                return nums[index - 1]
        return nums[0]
