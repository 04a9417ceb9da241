"""Prim's algorithm without a heap

Grow one network from the first point, always by the cheapest cable that leaves it. That
is safe: a plan without this cable must leave the network by another that is no cheaper,
and could swap that for this.

Of all the cables to one outside point, only the cheapest can ever be chosen. So keep
just that, in nearest. Each step scans for the least, adds it to the total, and lets the
new point's cables lower the others. That reads all the points anyway, so a heap would
save nothing.

Time O(n²), for n points: n steps, each with two scans.
Space O(n): one cost for each point outside.
"""


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        x1, y1 = points[0]
        nearest = {(x, y): abs(x - x1) + abs(y - y1) for x, y in points[1:]}
        total = 0
        while nearest:
            x1, y1 = min(nearest, key=lambda point: nearest[point])
            total += nearest.pop((x1, y1))
            for (x, y), known in nearest.items():
                nearest[x, y] = min(known, abs(x - x1) + abs(y - y1))
        return total
