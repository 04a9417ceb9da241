"""Your answers match code that adds the new interval only on finding one that lies after it.
What happens when there is no such interval?
"""


class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        result: list[list[int]] = []
        for i, (start, end) in enumerate(intervals):
            if newInterval[1] < start:
                return [*result, newInterval, *intervals[i:]]
            if end < newInterval[0]:
                result.append([start, end])
            else:
                newInterval = [min(start, newInterval[0]), max(end, newInterval[1])]
        return result
