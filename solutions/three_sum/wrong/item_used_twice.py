"""Your answers match code that can use one item twice in a triple.
When you find the third value, how do you know that it is a third item?
"""

from itertools import combinations


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        present = set(nums)
        triples = set()
        for first, second in combinations(nums, 2):
            if -first - second in present:
                triples.add(tuple(sorted((first, second, -first - second))))
        return [list(triple) for triple in triples]
