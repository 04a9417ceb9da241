"""Unsorted: each interval swallows every stretch so far that it meets.

Time O(n²), space O(n).
"""


class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        merged: list[list[int]] = []
        for start, end in intervals:
            apart = []
            for other in merged:
                if other[1] < start or end < other[0]:
                    apart.append(other)
                else:
                    start, end = min(start, other[0]), max(end, other[1])
            merged = [*apart, [start, end]]
        return merged
