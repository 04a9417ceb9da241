"""Your answers match code that stops merging as soon as either half runs out.
What is still waiting in the other half?
"""


class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        if len(nums) <= 1:
            return nums
        middle = len(nums) // 2
        left, right = self.sortArray(nums[:middle]), self.sortArray(nums[middle:])
        merged = []
        while left and right:
            merged.append((left if left[0] <= right[0] else right).pop(0))
        return merged
