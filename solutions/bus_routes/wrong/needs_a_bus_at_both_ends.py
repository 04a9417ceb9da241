"""Your answers match code that gives up at once if no bus calls at source or at target.
Is there a trip that needs no bus?
"""

from collections import defaultdict


class Solution:
    def numBusesToDestination(self, routes: list[list[int]], source: int, target: int) -> int:
        buses_at = defaultdict(list)
        for bus, route in enumerate(routes):
            for stop in route:
                buses_at[stop].append(bus)

        if source not in buses_at or target not in buses_at:
            return -1
        seen, boarded = {source}, set()
        front, buses = {source}, 0
        while front:
            if target in front:
                return buses
            reached: set[int] = set()
            for stop in front:
                for bus in buses_at[stop]:
                    if bus not in boarded:
                        boarded.add(bus)
                        reached.update(routes[bus])
            front = reached - seen
            seen |= front
            buses += 1
        return -1
