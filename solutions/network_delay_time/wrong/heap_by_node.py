"""Your answers match code that takes the lowest-numbered node from the heap, not the
earliest.
Which part of a tuple does the heap compare first?
"""

from collections import defaultdict
from heapq import heappop, heappush


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links = defaultdict(list)
        for u, v, delay in times:
            links[u].append((v, delay))
        arrival: dict[int, int] = {}
        heap = [(k, 0)]
        while heap:
            node, time = heappop(heap)
            if node in arrival:
                continue
            arrival[node] = time
            for neighbour, delay in links[node]:
                if neighbour not in arrival:
                    heappush(heap, (neighbour, time + delay))
        return max(arrival.values()) if len(arrival) == n else -1
