"""Your answers match code that remembers only one of the buses that call at a stop. What
happens to its entry when a second bus calls there?
"""

from collections import defaultdict


class Solution:
    def numBusesToDestination(self, routes: list[list[int]], source: int, target: int) -> int:
        buses_at: dict[int, list[int]] = defaultdict(list)
        for bus, route in enumerate(routes):
            for stop in route:
                buses_at[stop] = [bus]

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
