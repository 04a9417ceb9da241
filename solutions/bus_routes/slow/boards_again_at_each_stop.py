"""It reads the whole of a route again at each of the route's stops."""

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
                            queue.append(other)
                        count = buses[stop] + 1
                        buses[other] = min(count, buses.get(other, count))
        return buses.get(target, -1)
