"""Your answers match code that sends the message backwards along links too.
Does [u, v, w] let anything go from v to u?
"""

from collections import defaultdict
from heapq import heappop, heappush


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links = defaultdict(list)
        for u, v, delay in times:
            links[u].append((v, delay))
            links[v].append((u, delay))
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
        return max(arrival.values()) if len(arrival) == n else -1
