"""Dijkstra's algorithm

Keep the messages on their way as (time of arrival, node) in a heap, which gives up its
smallest item in logarithmic time. Start with (0, k). Take the earliest. That time is
final for its node: any other route is at least as late already, and links never take
time back. Record it in arrival, and push a message for each link, at that time plus the
link's delay. Later copies for that node are dropped.

The answer is the latest arrival, or -1 if some node has none.

    links               1 to 3 takes 2, 1 to 2 takes 7, 3 to 2 takes 3
    take node 1 at 0    heap: node 3 at 2, node 2 at 7
    take node 3 at 2    heap: node 2 at 5, node 2 at 7
    take node 2 at 5    the copy at 7 is dropped

Time O(n + e log e), for n nodes and e links: each link pushes at most one entry.
Space O(n + e): the lists of links and the heap.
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
        return max(arrival.values()) if len(arrival) == n else -1
