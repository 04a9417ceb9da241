"""Your answers match code that merges two triplets at most. What if each place is right
in a different triplet?
"""


class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        return any(list(map(max, a, b)) == target for a in triplets for b in triplets)
