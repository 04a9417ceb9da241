"""Your answers match code that never puts target after the last item.
What is the largest answer that your starting range allows?
"""


class Solution:
    def searchInsert(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            middle = (low + high) // 2
            if nums[middle] >= target:
                high = middle
            else:
                low = middle + 1
        return low
