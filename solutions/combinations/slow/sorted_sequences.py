"""It makes each pick in all k! orders, to keep the one that is sorted."""

from itertools import permutations


class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        sequences = map(list, permutations(range(1, n + 1), k))
        return [pick for pick in sequences if pick == sorted(pick)]
