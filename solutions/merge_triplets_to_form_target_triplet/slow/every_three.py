"""It tries every choice of three triplets, though each triplet can be judged on its
own.
"""

from itertools import combinations_with_replacement


class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        for chosen in combinations_with_replacement(triplets, 3):
            if list(map(max, *chosen)) == target:
                return True
        return False
