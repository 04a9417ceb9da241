"""Your answers match code that returns where the single number stands.
What does the statement ask you to return?
"""


class Solution:
    def singleNonDuplicate(self, nums: list[int]) -> int:
        low, high = 0, len(nums) // 2
        while low < high:
            middle = (low + high) // 2
            if nums[2 * middle] == nums[2 * middle + 1]:
                low = middle + 1
            else:
                high = middle
        return 2 * low
