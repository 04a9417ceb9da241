"""Your answers match code that takes the left half to be sorted when its ends are equal.
What can lie between the first and third items of [5, 3, 5, 5, 5]?
"""


class Solution:
    def search(self, nums: list[int], target: int) -> bool:
        low, high = 0, len(nums) - 1
        while low <= high:
            middle = (low + high) // 2
            if nums[middle] == target:
                return True
            if nums[low] <= nums[middle]:
                go_left = nums[low] <= target < nums[middle]
            else:
                go_left = not nums[middle] < target <= nums[high]
            if go_left:
                high = middle - 1
            else:
                low = middle + 1
        return False
