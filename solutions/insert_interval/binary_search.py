"""Starts and ends both ascend, so bisect for the run that the new interval meets.

The searches take O(log n). It is replacing the run that takes longer.

Time O(n), space O(1).
"""

from bisect import bisect_left, bisect_right


class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        start, end = newInterval
        first = bisect_left(intervals, start, key=lambda each: each[1])
        beyond = bisect_right(intervals, end, key=lambda each: each[0])
        if first < beyond:
            start = min(start, intervals[first][0])
            end = max(end, intervals[beyond - 1][1])
        intervals[first:beyond] = [[start, end]]
        return intervals
