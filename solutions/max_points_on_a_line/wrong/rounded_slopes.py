"""Your answers match code that takes nearly equal slopes for equal ones.
How close can two different slopes be, when the points are thousands apart?
"""

from collections import Counter
from math import inf


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        best = 0
        for index, (x1, y1) in enumerate(points):
            slopes = [(y - y1) / (x - x1) if x != x1 else inf for x, y in points[:index]]
            best = max([best, *Counter(round(slope, 6) for slope in slopes).values()])
        return best + 1
