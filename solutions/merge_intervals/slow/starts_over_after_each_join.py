"""After each join it searches the pairs again from the beginning: O(n³)."""

from itertools import combinations


class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        while True:
            for a, b in combinations(intervals, 2):
                if a[0] <= b[1] and b[0] <= a[1]:
                    intervals.remove(a)
                    intervals.remove(b)
                    intervals.append([min(a[0], b[0]), max(a[1], b[1])])
                    break
            else:
                return intervals
