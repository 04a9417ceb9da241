"""Your answers match code that merges every triplet in the list. Does each of them have
to take part?
"""


class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        return [max(values) for values in zip(*triplets)] == target
