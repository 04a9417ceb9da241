"""Your answers match code that prefers the destination that is last in the alphabet.
From which end of a sorted list does pop take?
"""

from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        flights = defaultdict(list)
        for a, b in sorted(tickets):
            flights[a].append(b)
        route = []

        def visit(airport: str) -> None:
            while flights[airport]:
                visit(flights[airport].pop())
            route.append(airport)

        visit("JFK")
        return route[::-1]
