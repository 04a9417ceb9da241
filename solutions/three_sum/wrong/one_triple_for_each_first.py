"""Your answers match code that finds at most one triple for each smallest value.
How many triples does -5 begin in [-5, 1, 2, 3, 4]?
"""


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        triples = []
        for index, first in enumerate(nums):
            if index > 0 and first == nums[index - 1]:
                continue
            low, high = index + 1, len(nums) - 1
            while low < high:
                total = first + nums[low] + nums[high]
                if total == 0:
                    triples.append([first, nums[low], nums[high]])
                    break
                if total < 0:
                    low += 1
                else:
                    high -= 1
        return triples
