"""Your answers match code that always lays the next cable from the point that it
connected last.
Could an earlier point be nearer to those that are left?
"""


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        x1, y1 = points[0]
        nearest = {(x, y): abs(x - x1) + abs(y - y1) for x, y in points[1:]}
        total = 0
        while nearest:
            x1, y1 = min(nearest, key=lambda point: nearest[point])
            total += nearest.pop((x1, y1))
            for x, y in nearest:
                nearest[x, y] = abs(x - x1) + abs(y - y1)
        return total
