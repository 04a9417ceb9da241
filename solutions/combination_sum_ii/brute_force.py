"""Every subset, then a set

Try every choice of positions, of every length, and keep those that add up to the
target. Equal items make different choices that hold the same values. The list is sorted
first, so those come out as equal tuples, and a set keeps one of each. Nothing stops
early: a choice is made even when its first item is already too large.

Time O(2ᶜ · c), for c candidates: each of the 2ᶜ choices is added up.
Space O(a · c), for a answers: the set holds them all.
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
