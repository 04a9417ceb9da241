"""This passes, but it copies a long part of the list, and the statement asks for O(1)
extra space. What order is that part already in, and which swaps would turn it round?
"""


class Solution:
    def nextPermutation(self, nums: list[int]) -> None:
        pivot = len(nums) - 2
        while pivot >= 0 and nums[pivot] >= nums[pivot + 1]:
            pivot -= 1
        if pivot >= 0:
            larger = len(nums) - 1
            while nums[larger] <= nums[pivot]:
                larger -= 1
            nums[pivot], nums[larger] = nums[larger], nums[pivot]
        nums[pivot + 1 :] = nums[pivot + 1 :][::-1]
