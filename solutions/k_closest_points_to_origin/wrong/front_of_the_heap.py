"""Your answers match code that takes the first k entries of a heap's list.
Must the entry at index 1 be nearer than the one at index 2?
"""

from heapq import heapify


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        heap = [(x * x + y * y, [x, y]) for x, y in points]
        heapify(heap)
        return [point for _, point in heap[:k]]
