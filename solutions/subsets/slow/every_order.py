"""It meets a subset of k items in all k! orders, and searches the answers each time."""

from itertools import permutations


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        for size in range(len(nums) + 1):
            for order in permutations(nums, size):
                if (subset := sorted(order)) not in found:
                    found.append(subset)
        return found
