"""Test every point against every pair

Two points fix a line, so try each pair and count the points on its line. A point is on
it if its slope from the first point equals that of the second. Multiplying across
compares the two slopes without a division, so the test is exact, and a vertical line
is no special case.

Time O(n³), for n points: n tests for each pair.
Space O(n): combinations keeps its own copy of the points.
"""

from itertools import combinations


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        best = 1
        for (x1, y1), (x2, y2) in combinations(points, 2):
            dx, dy = x2 - x1, y2 - y1
            count = sum((y - y1) * dx == (x - x1) * dy for x, y in points)
            best = max(best, count)
        return best
