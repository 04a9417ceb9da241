"""Your answers match code that gives a row for every order of the positions.
What changes in a row when two equal items trade places?
"""


class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        if not nums:
            return [[]]
        return [
            [first, *rest]
            for index, first in enumerate(nums)
            for rest in self.permuteUnique(nums[:index] + nums[index + 1 :])
        ]
