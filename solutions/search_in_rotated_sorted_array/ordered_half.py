"""One half is always in order, and its ends tell whether it can hold target.

Time O(log n), space O(1).
"""


class Solution:
    def search(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums) - 1
        while low <= high:
            middle = (low + high) // 2
            if nums[middle] == target:
                return middle
            if nums[low] <= nums[middle]:
                go_left = nums[low] <= target < nums[middle]
            else:
                go_left = not nums[middle] < target <= nums[high]
            if go_left:
                high = middle - 1
            else:
                low = middle + 1
        return -1
