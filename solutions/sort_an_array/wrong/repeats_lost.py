"""Your answers match code that keeps only one copy of each value.
Where does an item go when it is neither smaller nor larger than the one it is compared with?
"""


class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        if not nums:
            return []
        pivot = nums[len(nums) // 2]
        smaller = self.sortArray([value for value in nums if value < pivot])
        larger = self.sortArray([value for value in nums if value > pivot])
        return [*smaller, pivot, *larger]
