"""Your answers match code that compares a triplet with target as a whole list. What
does Python say to [1, 9, 9] <= [2, 2, 2]?
"""


class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        usable = [each for each in triplets if each <= target]
        return [max(values) for values in zip(*usable)] == target
