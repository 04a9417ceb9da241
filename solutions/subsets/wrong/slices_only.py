"""Your answers match code that lists only runs of neighbouring items.
How would it keep the first and the third item without the second?
"""


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = [[]]
        for start in range(len(nums)):
            for end in range(start + 1, len(nums) + 1):
                found.append(nums[start:end])
        return found
