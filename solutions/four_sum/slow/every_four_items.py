"""It sorts and adds up each of the n⁴/24 picks of four items."""

from itertools import combinations


class Solution:
    def fourSum(self, nums: list[int], target: int) -> list[list[int]]:
        picks = (tuple(sorted(pick)) for pick in combinations(nums, 4))
        return [list(pick) for pick in {p for p in picks if sum(p) == target}]
