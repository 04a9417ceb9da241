"""It makes every combination that is short enough, however far over the target it goes."""

from itertools import combinations_with_replacement


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        return [
            list(chosen)
            for length in range(1, target // min(candidates) + 1)
            for chosen in combinations_with_replacement(candidates, length)
            if sum(chosen) == target
        ]
