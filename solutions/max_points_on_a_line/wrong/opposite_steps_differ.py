"""Your answers match code that takes opposite directions for different lines.
What keys do the points on either side of a middle point get?
"""

from collections import Counter
from math import gcd


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        best = 0
        for index, (x1, y1) in enumerate(points):
            steps = [(x - x1, y - y1) for x, y in points[index + 1 :]]
            counts = Counter((dx // gcd(dx, dy), dy // gcd(dx, dy)) for dx, dy in steps)
            best = max([best, *counts.values()])
        return best + 1
