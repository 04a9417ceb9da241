"""Your answers match code that keeps the k points that are farthest away.
Which point does your heap give up when it holds too many?
"""

from heapq import heappop, heappush


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        nearest: list[tuple[int, int, int]] = []
        for x, y in points:
            heappush(nearest, (x * x + y * y, x, y))
            if len(nearest) > k:
                heappop(nearest)
        return [[x, y] for _, x, y in nearest]
