"""Your answers match code that looks only at items with two neighbours.
Where is the peak of a list that only rises?
"""


class Solution:
    def findPeakElement(self, nums: list[int]) -> int:
        for index in range(1, len(nums) - 1):
            if nums[index - 1] < nums[index] > nums[index + 1]:
                return index
        return 0
