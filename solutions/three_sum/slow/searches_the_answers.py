"""Each new triple is compared with all the earlier ones, and there can be O(n²) of them."""


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        triples: list[list[int]] = []
        for index, first in enumerate(nums):
            low, high = index + 1, len(nums) - 1
            while low < high:
                total = first + nums[low] + nums[high]
                if total == 0 and [first, nums[low], nums[high]] not in triples:
                    triples.append([first, nums[low], nums[high]])
                if total < 0:
                    low += 1
                else:
                    high -= 1
        return triples
