"""Count the slopes from each point

Points are in line with an anchor just when their slopes from it are equal, so one pass
counts all the lines through it. Infinity stands for vertical. Floats are safe here
only because the numbers are small: equal fractions round to the same float, and
different ones are too far apart to do so.

Time O(n²), for n points: one slope for each pair.
Space O(n): the counts for one anchor.
"""

from collections import defaultdict
from math import inf


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        best = 1
        for index, (x1, y1) in enumerate(points[:-1]):
            counts: dict[float, int] = defaultdict(int)
            for x2, y2 in points[index + 1 :]:
                slope = (y2 - y1) / (x2 - x1) if x2 != x1 else inf
                counts[slope] += 1
            best = max(best, 1 + max(counts.values()))
        return best
