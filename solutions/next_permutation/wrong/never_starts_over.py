"""Your answers match code that leaves the last order of all unchanged.
What does the statement say should follow it?
"""


class Solution:
    def nextPermutation(self, nums: list[int]) -> None:
        for pivot in reversed(range(len(nums) - 1)):
            for other in reversed(range(pivot + 1, len(nums))):
                if nums[other] > nums[pivot]:
                    nums[pivot], nums[other] = nums[other], nums[pivot]
                    nums[pivot + 1 :] = reversed(nums[pivot + 1 :])
                    return
