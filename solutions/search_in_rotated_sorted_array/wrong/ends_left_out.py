"""Your answers match code that loses a target at the far end of the ordered half.
Which way do you go when target equals the item at low, or at high?
"""


class Solution:
    def search(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums) - 1
        while low <= high:
            middle = (low + high) // 2
            if nums[middle] == target:
                return middle
            if nums[low] <= nums[middle]:
                if nums[low] < target < nums[middle]:
                    high = middle - 1
                else:
                    low = middle + 1
            elif nums[middle] < target < nums[high]:
                low = middle + 1
            else:
                high = middle - 1
        return -1
