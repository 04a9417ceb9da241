"""Your answers match code that cancels the items against their indices alone.
Which number of the range is not an index?
"""


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        unpaired = 0
        for index, value in enumerate(nums):
            unpaired ^= index ^ value
        return unpaired
