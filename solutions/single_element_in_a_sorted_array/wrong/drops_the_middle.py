"""Your answers match code that rules out the middle pair when its two items differ.
Could one of them be the answer?
"""


class Solution:
    def singleNonDuplicate(self, nums: list[int]) -> int:
        low, high = 0, len(nums) // 2
        while low < high:
            middle = (low + high) // 2
            if nums[2 * middle] == nums[2 * middle + 1]:
                low = middle + 1
            else:
                high = middle - 1
        return nums[2 * low]
