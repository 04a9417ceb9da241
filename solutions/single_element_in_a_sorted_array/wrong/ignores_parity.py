"""Your answers match code that goes right whenever the middle item equals the next.
Do pairs start at the same kind of index on both sides of the answer?
"""


class Solution:
    def singleNonDuplicate(self, nums: list[int]) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            middle = (low + high) // 2
            if nums[middle] == nums[middle + 1]:
                low = middle + 1
            else:
                high = middle
        return nums[low]
