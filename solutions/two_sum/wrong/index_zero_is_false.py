"""Your answers match code that misses a partner at the start of the list.
What does `if` make of the index 0?
"""


class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        index_of: dict[int, int] = {}
        for index, value in enumerate(nums):
            if partner := index_of.get(target - value):
                return [partner, index]
            index_of[value] = index
        return []
