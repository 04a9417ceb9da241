"""Memoised recursion

What is left at the end is the gap between two heaps. Let least(i, gap) be the smallest
final gap, when the stones before index i have left this one. Stone i goes on the
heavier heap or on the lighter. Which stones made the gap does not matter, so the cache
solves each pair once, where plain recursion tries every split.

Time O(n · s), for n stones that weigh s in all: each index meets at most s + 1 gaps.
Space O(n · s): the cache.
"""

from functools import cache


class Solution:
    def lastStoneWeightII(self, stones: list[int]) -> int:
        @cache
        def least(i: int, gap: int) -> int:
            if i == len(stones):
                return gap
            widened = least(i + 1, gap + stones[i])
            return min(widened, least(i + 1, abs(gap - stones[i])))

        return least(0, 0)
