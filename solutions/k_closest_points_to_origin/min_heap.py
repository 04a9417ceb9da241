"""Min-heap of all points

Put every point in a heap, keyed by its squared distance, and pop k times. Each pop
gives the nearest point that is left. Building a heap all at once takes only linear
time, so the points that are never popped are never fully sorted. All of them must be
held, though.

Time O(n + k log n), for the k nearest of n points: one heapify, and k pops.
Space O(n): for the heap.
"""

from heapq import heapify, heappop


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        heap = [(x * x + y * y, [x, y]) for x, y in points]
        heapify(heap)
        return [heappop(heap)[1] for _ in range(k)]
