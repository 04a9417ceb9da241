"""Ignore the order given: sort the new interval in, and join all that meet.

Time O(n log n), space O(n).
"""


class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        joined: list[list[int]] = []
        for start, end in sorted([*intervals, newInterval]):
            if joined and joined[-1][1] >= start:
                earlier_start, earlier_end = joined.pop()
                start, end = earlier_start, max(earlier_end, end)
            joined.append([start, end])
        return joined
