"""Prim's algorithm with a heap

Grow one network from point 0, always by the cheapest cable that leaves it. That is
safe: a plan without this cable must leave the network by another that is no cheaper,
and could swap that for this. The answer is the total of the cables taken.

When a point is connected, its cables to the points outside go into a heap, which gives
up the cheapest in logarithmic time. An entry whose point has been connected since is
skipped when it comes up.

Time O(n² log n), for n points: up to n² / 2 entries go through the heap.
Space O(n²): the heap.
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
                heappush(heap, (abs(x1 - x2) + abs(y1 - y2), other))
        return total
