"""Rounds over the unused routes

Keep the set of stops that the last round reached. Any unused bus that calls at one of
them can be boarded next, and all of its stops are reached in this round. A bus that has
been boarded has nothing more to give, so it is dropped. There is no table of stops to
build, but each round must test all the buses that are left.

Time O(n · b), for b routes of total length n: there are up to b rounds.
Space O(n): the routes, as sets.
"""


class Solution:
    def numBusesToDestination(self, routes: list[list[int]], source: int, target: int) -> int:
        unused = [set(route) for route in routes]
        front, buses = {source}, 0
        while front:
            if target in front:
                return buses
            reached, left = set(), []
            for route in unused:
                if route.isdisjoint(front):
                    left.append(route)
                else:
                    reached |= route
            front, unused, buses = reached, left, buses + 1
        return -1
