"""Your answers match code that charges each point for its whole route from the first.
If two points are reached through the same cable, how often is it paid for?
"""

from heapq import heappop, heappush


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        outside = set(range(len(points)))
        heap, total = [(0, 0)], 0
        while outside:
            cost, point = heappop(heap)
            if point not in outside:
                continue
            outside.remove(point)
            total += cost
            x1, y1 = points[point]
            for other in outside:
                x2, y2 = points[other]
                heappush(heap, (cost + abs(x1 - x2) + abs(y1 - y2), other))
        return total
