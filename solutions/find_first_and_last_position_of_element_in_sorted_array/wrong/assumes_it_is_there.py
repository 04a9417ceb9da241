"""Your answers match code that returns the two boundaries whatever lies between them.
What do they look like when target is missing?
"""

from bisect import bisect_left, bisect_right


class Solution:
    def searchRange(self, nums: list[int], target: int) -> list[int]:
        return [bisect_left(nums, target), bisect_right(nums, target) - 1]
