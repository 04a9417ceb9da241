"""For each pair it scans the rest of the list for the third value, which is O(n³)."""


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        triples = set()
        for i in range(len(nums)):
            for j in range(i + 1, len(nums)):
                third = -nums[i] - nums[j]
                if third in nums[j + 1 :]:
                    triples.add((nums[i], nums[j], third))
        return [list(triple) for triple in triples]
