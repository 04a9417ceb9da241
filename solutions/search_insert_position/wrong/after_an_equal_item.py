"""Your answers match code that answers one place too far when target is in the list.
Which way does your search go from an item that equals target?
"""


class Solution:
    def searchInsert(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums)
        while low < high:
            middle = (low + high) // 2
            if nums[middle] > target:
                high = middle
            else:
                low = middle + 1
        return low
