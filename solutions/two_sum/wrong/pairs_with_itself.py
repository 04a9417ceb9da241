"""Your answers match code that lets an item be its own partner.
What is in the table at the moment when you look for half of the target?
"""


class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        index_of: dict[int, int] = {}
        for index, value in enumerate(nums):
            index_of[value] = index
            if target - value in index_of:
                return [index_of[target - value], index]
        return []
