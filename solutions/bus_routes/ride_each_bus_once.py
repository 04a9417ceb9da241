"""Breadth-first search, each bus once

Map each stop to the buses that call there. Then search in rounds, where front holds the
stops that need exactly this many buses. The first boarding of a bus is the earliest, and
reaches all of its stops, so it is never boarded again. Each stop joins a front once, so
its list of buses is read once too.

Time O(n), for routes of total length n: each route, and each stop's list, is read once.
Space O(n): the lists of buses and the marks.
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
