"""Your answers match code that won't keep two intervals that only touch.
By the statement, do [2,4] and [4,6] overlap?
"""


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        (_, last_end), *rest = sorted(intervals)
        count = 0
        for start, end in rest:
            if start > last_end:
                last_end = end
            else:
                count += 1
                last_end = min(last_end, end)
        return count
