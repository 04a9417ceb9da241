"""Count exact directions from each point

Reduce the step from an anchor to each later point to lowest terms. Points in line with
the anchor then share a key, with no rounding at any size. Sorting first means that
every step goes right or straight up, so a line cannot have two opposite keys. Each
line is counted in full when its first point is the anchor.

    from [-2, -1]:    (2, 1), (4, 2) and (8, 4) all become (2, 1)

Time O(n²), for n points: one gcd, of a few steps, for each pair.
Space O(n): the sorted copy, and the counts for one anchor.
"""

from collections import defaultdict
from math import gcd


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        points = sorted(points)
        best = 1
        for index, (x1, y1) in enumerate(points[:-1]):
            counts: dict[tuple[int, int], int] = defaultdict(int)
            for x2, y2 in points[index + 1 :]:
                dx, dy = x2 - x1, y2 - y1
                common = gcd(dx, dy)
                counts[dx // common, dy // common] += 1
            best = max(best, 1 + max(counts.values()))
        return best
