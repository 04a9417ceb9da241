"""Your answers match code that pays for cables to points that are connected already.
Is every entry in the heap still of use when it comes out?
"""

from heapq import heappop, heappush


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        outside = set(range(len(points)))
        heap, total = [(0, 0)], 0
        while outside:
            cost, point = heappop(heap)
            total += cost
            if point not in outside:
                continue
            outside.remove(point)
            x1, y1 = points[point]
            for other in outside:
                x2, y2 = points[other]
                heappush(heap, (abs(x1 - x2) + abs(y1 - y2), other))
        return total
