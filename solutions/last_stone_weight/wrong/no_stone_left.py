"""Your answers match code that expects one stone to be left at the end.
What remains when the last two weigh the same?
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
        return -heap[0]
