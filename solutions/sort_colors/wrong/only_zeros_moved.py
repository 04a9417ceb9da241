"""Your answers match code that brings the 0s to the front and does no more.
What puts the 1s before the 2s?
"""


class Solution:
    def sortColors(self, nums: list[int]) -> None:
        low = 0
        for mid in range(len(nums)):
            if nums[mid] == 0:
                nums[low], nums[mid] = nums[mid], nums[low]
                low += 1
