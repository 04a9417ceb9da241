"""Your answers match code that counts the changes from one bus to another. How many
buses is a trip with no change?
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
                return max(0, buses - 1)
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
