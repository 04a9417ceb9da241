"""Max-heap

A turn needs only the two heaviest stones, so a full order is wasted work. A heap keeps
just enough order to give up its top item in O(log n) time. heapq puts the smallest on
top, so each weight is stored negated, and negated again when it comes out. Every turn
removes at least one stone, so the game ends.

    stones      popped    pushed
    13 9 6 3    13, 9     4
    6 4 3       6, 4      2
    3 2         3, 2      1

Time O(n log n), for n stones: up to n turns, of three heap operations each.
Space O(n): for the heap.
"""

from heapq import heapify, heappop, heappush


class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        heap = [-stone for stone in stones]
        heapify(heap)
        while len(heap) > 1:
            heaviest, second = -heappop(heap), -heappop(heap)
            if heaviest > second:
                heappush(heap, -(heaviest - second))
        return -heap[0] if heap else 0
