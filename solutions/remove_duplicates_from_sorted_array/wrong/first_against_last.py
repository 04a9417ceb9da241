"""Your answers match code that keeps nothing when all the items are equal.
What is the first item compared with?
"""


class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        nums[:] = [x for i, x in enumerate(nums) if x != nums[i - 1]]
        return len(nums)
