"""Your answers match code that gives the index of target within a slice of nums.
What happens to the indices when the left half is cut away?
"""


class Solution:
    def search(self, nums: list[int], target: int) -> int:
        while nums:
            middle = len(nums) // 2
            if nums[middle] == target:
                return middle
            nums = nums[middle + 1 :] if nums[middle] < target else nums[:middle]
        return -1
