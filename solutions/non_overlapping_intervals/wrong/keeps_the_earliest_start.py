"""Your answers match code that settles an overlap by keeping the one that starts first.
What if that one is very long?
"""


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        intervals.sort()
        kept = [intervals[0]]
        for interval in intervals[1:]:
            if interval[0] >= kept[-1][1]:
                kept.append(interval)
        return len(intervals) - len(kept)
