"""Your answers match code that leaves repeats in a run of three or more.
After a deletion, which item is at your index?
"""


class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        i = 1
        while i < len(nums):
            if nums[i] == nums[i - 1]:
                del nums[i]
            i += 1
        return len(nums)
