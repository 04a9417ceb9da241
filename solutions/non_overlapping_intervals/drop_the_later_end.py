"""Greedy, sorted by start

Go through the intervals in order of start, where kept_until is the end of the last one
kept. If the next starts before that, the two overlap, and one of them has to go.

There is no need to try both. Each fits with all that was kept earlier, so they differ
only in what they block later, and the one that ends later blocks at least as much.
Throw that one away, which leaves kept_until at the smaller of the two ends. If there is
no overlap, keep the interval and move kept_until to its end.

Time O(n log n), for n intervals: the sort, and then one pass.
Space O(n): the sorted copy.
"""

import math


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        removed = 0
        kept_until = -math.inf
        for start, end in sorted(intervals, key=lambda each: each[0]):
            if start < kept_until:
                removed += 1
                kept_until = min(kept_until, end)
            else:
                kept_until = end
        return removed
