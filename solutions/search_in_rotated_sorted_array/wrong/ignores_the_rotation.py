"""Your answers match code that searches nums as if it were sorted throughout.
When the middle item is larger than target, must target be to its left?
"""


class Solution:
    def search(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums) - 1
        while low <= high:
            middle = (low + high) // 2
            if nums[middle] == target:
                return middle
            if target < nums[middle]:
                high = middle - 1
            else:
                low = middle + 1
        return -1
