"""Your answers match code that always takes the first flight in the alphabet, and stops
when there is none.
What becomes of the tickets that you still hold then?
"""

from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        flights = defaultdict(list)
        for a, b in sorted(tickets, reverse=True):
            flights[a].append(b)
        route = ["JFK"]
        while flights[route[-1]]:
            route.append(flights[route[-1]].pop())
        return route
