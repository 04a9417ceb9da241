"""Your answers match code that gives the index after the last copy.
Which item does your second search stop on?
"""

from bisect import bisect_left, bisect_right


class Solution:
    def searchRange(self, nums: list[int], target: int) -> list[int]:
        start, end = bisect_left(nums, target), bisect_right(nums, target)
        return [start, end] if start < end else [-1, -1]
