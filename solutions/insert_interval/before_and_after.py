"""Each interval lies before the new one, lies after it, or is absorbed by it.

Time O(n), space O(n).
"""


class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        low, high = newInterval
        before, after = [], []
        for start, end in intervals:
            if end < low:
                before.append([start, end])
            elif start > high:
                after.append([start, end])
            else:
                low, high = min(low, start), max(high, end)
        return [*before, [low, high], *after]
