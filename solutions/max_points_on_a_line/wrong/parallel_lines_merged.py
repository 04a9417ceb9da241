"""Your answers match code that puts all points with a slope in common on one line.
Can two different lines have the same slope?
"""

from collections import defaultdict
from itertools import combinations
from math import inf


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        lines: dict[float, set[tuple[int, int]]] = defaultdict(set)
        for (x1, y1), (x2, y2) in combinations(points, 2):
            slope = (y2 - y1) / (x2 - x1) if x2 != x1 else inf
            lines[slope].update([(x1, y1), (x2, y2)])
        return max(map(len, lines.values()), default=1)
