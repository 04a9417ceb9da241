"""Your answers match code that reports a triple again when both its larger values repeat.
Right after a match, which values do your pointers land on?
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
                if total <= 0:
                    low += 1
                if total >= 0:
                    high -= 1
        return triples
