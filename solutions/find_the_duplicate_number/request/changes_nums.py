"""This passes, but it writes to nums, and the statement asks you to leave it as it is.
If each value is read as an index, where does a walk from index 0 end up?
"""


class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        for value in nums:
            if nums[abs(value)] < 0:
                return abs(value)
            nums[abs(value)] *= -1
        return 0
