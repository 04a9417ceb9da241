"""Your answers match code that swaps each zero with an item from the back.
What does that do to the order of the other items?
"""


class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        low, high = 0, len(nums) - 1
        while low < high:
            if nums[low] == 0:
                nums[low], nums[high] = nums[high], nums[low]
                high -= 1
            else:
                low += 1
