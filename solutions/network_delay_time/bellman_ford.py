"""Bellman-Ford

Keep only the best time known for each node. In a round, let every link try to improve
its far end. After r rounds, each quickest route of up to r links has been found, and
none needs more than n - 1. Most tries change nothing, since the links are read in no
useful order.

Time O(n·e), for n nodes and e links: n - 1 rounds over all the links.
Space O(n): a time for each node.
"""

from math import inf


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        arrival = {k: 0}
        for _ in range(n - 1):
            for u, v, delay in times:
                if u in arrival and arrival[u] + delay < arrival.get(v, inf):
                    arrival[v] = arrival[u] + delay
        return max(arrival.values()) if len(arrival) == n else -1
