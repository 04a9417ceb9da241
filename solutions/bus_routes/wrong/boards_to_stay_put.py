"""Your answers match code that boards a bus before it looks where it is. How many buses
do you need if source is target?
"""

from collections import defaultdict


class Solution:
    def numBusesToDestination(self, routes: list[list[int]], source: int, target: int) -> int:
        buses_at = defaultdict(list)
        for bus, route in enumerate(routes):
            for stop in route:
                buses_at[stop].append(bus)

        seen, boarded = {source}, set()
        front, buses = {source}, 0
        while front:
            reached: set[int] = set()
            for stop in front:
                for bus in buses_at[stop]:
                    if bus not in boarded:
                        boarded.add(bus)
                        reached.update(routes[bus])
            if target in reached:
                return buses + 1
            front = reached - seen
            seen |= front
            buses += 1
        return -1
