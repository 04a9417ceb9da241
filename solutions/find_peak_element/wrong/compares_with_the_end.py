"""Your answers match code that compares the middle item with the end of the range.
Does an item so far away tell you anything about the middle one's neighbours?
"""


class Solution:
    def findPeakElement(self, nums: list[int]) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            middle = (low + high) // 2
            if nums[middle] < nums[high]:
                low = middle + 1
            else:
                high = middle
        return low
