"""Your answers match code that takes the first match it meets for the first copy.
Could there be more copies to the left of it?
"""

from bisect import bisect_right


class Solution:
    def searchRange(self, nums: list[int], target: int) -> list[int]:
        low, high = 0, len(nums) - 1
        while low <= high:
            middle = (low + high) // 2
            if nums[middle] == target:
                return [middle, bisect_right(nums, target) - 1]
            if nums[middle] < target:
                low = middle + 1
            else:
                high = middle - 1
        return [-1, -1]
