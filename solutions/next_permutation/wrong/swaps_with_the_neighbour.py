"""Your answers match code that always raises an item by swapping it with its neighbour.
Could a later item raise it by less?
"""


class Solution:
    def nextPermutation(self, nums: list[int]) -> None:
        for pivot in reversed(range(len(nums) - 1)):
            if nums[pivot] < nums[pivot + 1]:
                nums[pivot], nums[pivot + 1] = nums[pivot + 1], nums[pivot]
                nums[pivot + 1 :] = sorted(nums[pivot + 1 :])
                return
        nums.reverse()
