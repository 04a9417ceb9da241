"""This passes, but it sorts, which takes O(n log n) time, and the statement asks for
O(n). What could you work out from the items in whatever order they come?
"""


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        nums.sort()
        for index, value in enumerate(nums):
            if value != index:
                return index
        return len(nums)
