"""Sort, fix the smallest value, and close in on the other two from both ends.

Time O(n²), space O(n) for the sort, besides the answer.
"""


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        triples = []
        for index, first in enumerate(nums):
            if first > 0:
                break
            if index > 0 and first == nums[index - 1]:
                continue
            low, high = index + 1, len(nums) - 1
            while low < high:
                total = first + nums[low] + nums[high]
                if total < 0:
                    low += 1
                elif total > 0:
                    high -= 1
                else:
                    triples.append([first, nums[low], nums[high]])
                    low += 1
                    while low < high and nums[low] == nums[low - 1]:
                        low += 1
        return triples
