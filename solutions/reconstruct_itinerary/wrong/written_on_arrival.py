"""Your answers match code that writes each airport down on arrival, and jumps back
after a dead end.
Where in the trip does a dead end belong?
"""

from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        flights = defaultdict(list)
        for a, b in sorted(tickets, reverse=True):
            flights[a].append(b)
        route = []

        def visit(airport: str) -> None:
            route.append(airport)
            while flights[airport]:
                visit(flights[airport].pop())

        visit("JFK")
        return route
