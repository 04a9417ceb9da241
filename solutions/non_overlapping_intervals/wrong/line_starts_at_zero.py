"""Your answers match code that throws away every interval that starts below zero.
Before you have kept anything, what is there to overlap with?
"""


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        intervals.sort(key=lambda interval: interval[1])
        last_end = count = 0
        for start, end in intervals:
            if start >= last_end:
                last_end = end
            else:
                count += 1
        return count
