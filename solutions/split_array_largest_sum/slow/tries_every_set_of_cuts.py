"""It tries every way to place the cuts, and their number grows exponentially with k."""

from itertools import combinations, pairwise


class Solution:
    def splitArray(self, nums: list[int], k: int) -> int:
        def cost(cuts: tuple[int, ...]) -> int:
            edges = [0, *cuts, len(nums)]
            return max(sum(nums[start:end]) for start, end in pairwise(edges))

        return min(map(cost, combinations(range(1, len(nums)), k - 1)))
