"""Your answers match code that rides only to the stops that come later in a route's
list. Where does a bus go after its last stop?
"""

from collections import deque


class Solution:
    def numBusesToDestination(self, routes: list[list[int]], source: int, target: int) -> int:
        buses, queue = {source: 0}, deque([source])
        while queue:
            stop = queue.popleft()
            for route in routes:
                if stop in route:
                    for other in route[route.index(stop) :]:
                        if other not in buses:
                            buses[other] = buses[stop] + 1
                            queue.append(other)
        return buses.get(target, -1)
