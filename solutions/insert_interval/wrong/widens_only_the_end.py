"""Your answers match code that always starts the fused interval where the new one starts.
What if the new one begins in the middle of an old one?
"""


class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        i = 0
        while i < len(intervals) and intervals[i][1] < newInterval[0]:
            i += 1
        before = intervals[:i]
        while i < len(intervals) and intervals[i][0] <= newInterval[1]:
            newInterval[1] = max(newInterval[1], intervals[i][1])
            i += 1
        return [*before, newInterval, *intervals[i:]]
