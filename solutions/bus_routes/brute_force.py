"""Search from stop to stop

Count two stops as neighbours if some bus calls at both, and search outwards from source
in order of distance. For each stop, go through every route that has it, and reach all
the stops of that route. This is right, but a route is read in full for each of its
stops, though only the first reading finds anything new.

Time O(n²), for routes of total length n: each stop may read them all.
Space O(n): a count for each stop.
"""

from collections import deque


class Solution:
    def numBusesToDestination(self, routes: list[list[int]], source: int, target: int) -> int:
        buses, queue = {source: 0}, deque([source])
        while queue:
            stop = queue.popleft()
            for route in routes:
                if stop in route:
                    for other in route:
                        if other not in buses:
                            buses[other] = buses[stop] + 1
                            queue.append(other)
        return buses.get(target, -1)
