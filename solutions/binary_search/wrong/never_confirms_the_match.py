"""Your answers match code that returns where target would be, even if it is not there.
What do you know about the item on which the search ends?
"""


class Solution:
    def search(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums)
        while low < high:
            middle = (low + high) // 2
            if nums[middle] >= target:
                high = middle
            else:
                low = middle + 1
        return low if low < len(nums) else -1
