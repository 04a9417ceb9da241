"""Your answers match code that gives the last arrival even if some node never has the
message.
How many nodes did your search reach, and how many are there?
"""

from collections import defaultdict
from heapq import heappop, heappush


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links = defaultdict(list)
        for u, v, delay in times:
            links[u].append((v, delay))
        arrival: dict[int, int] = {}
        heap = [(0, k)]
        while heap:
            time, node = heappop(heap)
            if node in arrival:
                continue
            arrival[node] = time
            for neighbour, delay in links[node]:
                if neighbour not in arrival:
                    heappush(heap, (time + delay, neighbour))
        return max(arrival.values())
