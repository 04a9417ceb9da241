"""Your answers match code that gives a vertical line the slope 0.
Which other lines have that slope?
"""

from collections import Counter


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        best = 0
        for index, (x1, y1) in enumerate(points):
            counts = Counter((y - y1) / (x - x1) if x != x1 else 0 for x, y in points[index + 1 :])
            best = max([best, *counts.values()])
        return best + 1
