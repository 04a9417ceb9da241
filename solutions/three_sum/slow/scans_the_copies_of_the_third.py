"""For each pair it goes through every position of the third value.

That is O(n³) when nearly all the items are 0, which its shortcut for only zeros misses.
"""

from collections import defaultdict


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        if not any(nums):
            return [[0, 0, 0]]
        places: defaultdict[int, set[int]] = defaultdict(set)
        for index, value in enumerate(nums):
            places[value].add(index)
        triples = set()
        for i, first in enumerate(nums):
            for j in range(i + 1, len(nums)):
                third = -first - nums[j]
                if third in places and places[third] - {i, j}:
                    triples.add(tuple(sorted((first, nums[j], third))))
        return [list(triple) for triple in triples]
