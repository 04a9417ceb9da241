"""Your answers match code that misses a zero that comes straight after another.
Which item is at your index once you have removed one?
"""


class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        for index in range(len(nums)):
            if nums[index] == 0:
                nums.append(nums.pop(index))
