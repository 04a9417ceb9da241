"""Greedy: of those that fit, the one that ends first leaves the most room.

Time O(n log n), space O(n).
"""

import math


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        removed = 0
        kept_until = -math.inf
        for start, end in sorted(intervals, key=lambda each: each[1]):
            if start < kept_until:
                removed += 1
            else:
                kept_until = end
        return removed
