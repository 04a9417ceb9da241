"""Your answers match code that picks the k rarest values.
Which end of your ranking comes out first?
"""

from collections import Counter
from heapq import heapify, heappop


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        heap = [(count, value) for value, count in Counter(nums).items()]
        heapify(heap)
        return [heappop(heap)[1] for _ in range(k)]
