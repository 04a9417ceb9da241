"""Hierholzer's algorithm

From JFK, keep using the ticket whose destination is first in the alphabet. Destinations
are sorted backwards, so that pop gives it. At an airport with no ticket left, write it
in route and step back to the airport before. The answer is route, reversed.

Every airport but the trip's last has a way out for each way in, so you can first get
stuck only there. Any tickets left at an earlier airport form loops that return to it.
They are flown next and written later, so reversing puts them before the dead end. The
first choice in the alphabet is thus put off only when it would strand tickets.

    tickets              JFK to AMS, JFK to LIM, LIM to JFK
    JFK -> AMS           stuck: write AMS, and step back
    JFK -> LIM -> JFK    stuck: write JFK, LIM, JFK
    reversed             JFK, LIM, JFK, AMS

Time O(t log t), for t tickets: they are sorted, and then each is used once.
Space O(t): the tickets, the route and the nested calls.
"""

from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        flights = defaultdict(list)
        for a, b in sorted(tickets, reverse=True):
            flights[a].append(b)
        route = []

        def visit(airport: str) -> None:
            while flights[airport]:
                visit(flights[airport].pop())
            route.append(airport)

        visit("JFK")
        return route[::-1]
