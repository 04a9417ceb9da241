"""Your answers match code that rules out the middle item when the list falls after it.
Could that item be the peak?
"""


class Solution:
    def findPeakElement(self, nums: list[int]) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            middle = (low + high) // 2
            if nums[middle] < nums[middle + 1]:
                low = middle + 1
            else:
                high = middle - 1
        return low
