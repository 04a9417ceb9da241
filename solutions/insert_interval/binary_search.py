"""Binary search

The old intervals are in order and apart, so their starts ascend and so do their ends.
Those that meet the new interval form one unbroken run, and two binary searches find it
without a scan. first is the first interval that ends at or after the new start. beyond
is the first that starts after the new end.

Only the two outer intervals of the run can stick out, so widen the new one to cover
them, and put it in place of the run. If the run is empty, the same assignment just
inserts it.

Time O(n), for n intervals: the searches take O(log n), but replacing the run shifts all
that follows it.
Space O(1): it changes the list in place.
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
