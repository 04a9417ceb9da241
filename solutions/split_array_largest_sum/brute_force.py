"""Try every set of cuts

Choose k - 1 of the gaps between items as the cuts, in every possible way. For each
choice, add up the parts and note the largest sum. The lowest of those is the answer.
Choices that end in the same way work out the same parts again and again.

Time O(n^k), for n items in k parts: up to n^(k - 1) choices, each read in O(n).
Space O(n): for the cuts and a slice.
"""

from itertools import combinations, pairwise


class Solution:
    def splitArray(self, nums: list[int], k: int) -> int:
        def cost(cuts: tuple[int, ...]) -> int:
            edges = [0, *cuts, len(nums)]
            return max(sum(nums[start:end]) for start, end in pairwise(edges))

        return min(map(cost, combinations(range(1, len(nums)), k - 1)))
