"""Your answers match code that treats negative items as it does zeros.
Which items does your test let through?
"""


class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        write = 0
        for read in range(len(nums)):
            if nums[read] > 0:
                nums[write], nums[read] = nums[read], nums[write]
                write += 1
