"""Your answers match code that reads the item at the place where its search ends.
Where is that place if no item is as large as target?
"""

from bisect import bisect_left, bisect_right


class Solution:
    def searchRange(self, nums: list[int], target: int) -> list[int]:
        first = bisect_left(nums, target)
        if not nums or nums[first] != target:
            return [-1, -1]
        return [first, bisect_right(nums, target) - 1]
