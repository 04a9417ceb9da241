"""Your answers match code that finds a repeat only when the copies are side by side.
In the list that you scan, what makes sure that they are?
"""


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        return any(nums[i] == nums[i - 1] for i in range(1, len(nums)))
