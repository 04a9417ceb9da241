"""Dynamic programming: skip an interval, or add it to the best that fit before it.

most_kept[i] is the best among the i intervals that end first. Unlike the
greedy choice, this still works if the intervals are given weights.

Time O(n log n), space O(n).
"""

from bisect import bisect_right


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        ends: list[int] = []
        most_kept = [0]
        for start, end in sorted(intervals, key=lambda each: each[1]):
            fit_before = bisect_right(ends, start)
            most_kept.append(max(most_kept[-1], most_kept[fit_before] + 1))
            ends.append(end)
        return len(intervals) - most_kept[-1]
