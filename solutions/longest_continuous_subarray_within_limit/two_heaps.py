"""A window with two heaps

A start that is too early for one end is too early for all later ones, so left only
moves on. Two heaps give the largest and the smallest item. If one of them is too far
from the new item, the window must start after it, so pop it and move left past it.
An item that has already left the window may still be in a heap, but cannot move left
back, and so does no harm.

Time O(n log n), for n items: each enters and leaves each heap at most once.
Space O(n): the heaps may hold every item.
"""

from heapq import heappop, heappush


class Solution:
    def longestSubarray(self, nums: list[int], limit: int) -> int:
        highs: list[tuple[int, int]] = []
        lows: list[tuple[int, int]] = []
        best = left = 0
        for right, value in enumerate(nums):
            heappush(highs, (-value, right))
            heappush(lows, (value, right))
            while -highs[0][0] - value > limit:
                left = max(left, heappop(highs)[1] + 1)
            while value - lows[0][0] > limit:
                left = max(left, heappop(lows)[1] + 1)
            best = max(best, right - left + 1)
        return best
