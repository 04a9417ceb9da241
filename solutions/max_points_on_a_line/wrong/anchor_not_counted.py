"""Your answers match code that counts one point too few.
Is the point that you measure from in your count?
"""

from collections import Counter
from math import inf


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        best = 0
        for index, (x1, y1) in enumerate(points):
            counts = Counter((y - y1) / (x - x1) if x != x1 else inf for x, y in points[:index])
            best = max([best, *counts.values()])
        return best
