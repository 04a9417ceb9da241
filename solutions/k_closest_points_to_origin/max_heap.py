"""Max-heap of size k

Hold only a shortlist of the k nearest points so far. Add each point, and if that makes
too many, drop the farthest. A dropped point has k others at least as near, so it cannot
be in the answer. The key is minus the squared distance, which makes heapq put the
farthest on top.

    k = 2   squared distance   kept     dropped
            25                 25
            37                 37 25
            18                 25 18    37

Time O(n log k), for the k nearest of n points: a push and a pop for each.
Space O(k): the heap holds at most k + 1 points.
"""

from heapq import heappop, heappush


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        nearest: list[tuple[int, int, int]] = []
        for x, y in points:
            heappush(nearest, (-(x * x + y * y), x, y))
            if len(nearest) > k:
                heappop(nearest)
        return [[x, y] for _, x, y in nearest]
