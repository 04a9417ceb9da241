"""Your answers match code that makes the right swap, and leaves the later items as they are.
Is there a smaller list that starts in the same way?
"""


class Solution:
    def nextPermutation(self, nums: list[int]) -> None:
        for pivot in reversed(range(len(nums) - 1)):
            for other in reversed(range(pivot + 1, len(nums))):
                if nums[other] > nums[pivot]:
                    nums[pivot], nums[other] = nums[other], nums[pivot]
                    return
        nums.reverse()
