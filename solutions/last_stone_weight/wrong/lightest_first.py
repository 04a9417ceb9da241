"""Your answers match code that knocks the two lightest stones together.
Which item does heappop give you?
"""

from heapq import heapify, heappop, heappush


class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        heap = list(stones)
        heapify(heap)
        while len(heap) > 1:
            second, heaviest = heappop(heap), heappop(heap)
            if heaviest > second:
                heappush(heap, heaviest - second)
        return heap[0] if heap else 0
