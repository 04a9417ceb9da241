"""Your answers match code that keeps only one of two tickets that are alike.
How many airports must the answer list, for a given number of tickets?
"""

from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        flights = defaultdict(list)
        for a, b in sorted({(a, b) for a, b in tickets}, reverse=True):
            flights[a].append(b)
        route = []

        def visit(airport: str) -> None:
            while flights[airport]:
                visit(flights[airport].pop())
            route.append(airport)

        visit("JFK")
        return route[::-1]
