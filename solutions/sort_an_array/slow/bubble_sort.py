"""It makes a pass over the list for each item, and swaps only neighbours."""


class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        for end in reversed(range(len(nums))):
            for i in range(end):
                if nums[i] > nums[i + 1]:
                    nums[i], nums[i + 1] = nums[i + 1], nums[i]
        return nums
