"""Your answers match code that fixes a node's time when the first message is sent to
it.
Can a message that is sent later arrive sooner?
"""

from collections import defaultdict
from heapq import heappop, heappush


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links = defaultdict(list)
        for u, v, delay in times:
            links[u].append((v, delay))
        arrival = {k: 0}
        heap = [(0, k)]
        while heap:
            time, node = heappop(heap)
            for neighbour, delay in links[node]:
                if neighbour not in arrival:
                    arrival[neighbour] = time + delay
                    heappush(heap, (time + delay, neighbour))
        return max(arrival.values()) if len(arrival) == n else -1
