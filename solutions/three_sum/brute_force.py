"""Try every three items. Sorted, equal triples look alike and a set merges them.

Time O(n³), space O(n) besides the answer.
"""

from itertools import combinations


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        picks = combinations(sorted(nums), 3)
        triples = {pick for pick in picks if sum(pick) == 0}
        return [list(triple) for triple in triples]
