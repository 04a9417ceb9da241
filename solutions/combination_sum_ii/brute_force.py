"""Add up every choice of positions, and let a set drop the repeats.

Time O(2ᶜ · c), space O(a · c), for c candidates and a answers.
"""

from itertools import combinations


class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        found = {
            chosen
            for length in range(1, len(candidates) + 1)
            for chosen in combinations(sorted(candidates), length)
            if sum(chosen) == target
        }
        return [list(chosen) for chosen in found]
