"""Your answers match code that leaves an interval alone if it only touches the new one.
When one ends at 13 and the other starts there, is any point in both?
"""


class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        low, high = newInterval
        left, right = [], []
        for interval in intervals:
            if interval[1] <= low:
                left.append(interval)
            elif interval[0] >= high:
                right.append(interval)
            else:
                low, high = min(low, interval[0]), max(high, interval[1])
        return [*left, [low, high], *right]
