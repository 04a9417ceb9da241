"""Backtracking in alphabetical order

Try the tickets out of each airport in alphabetical order, and give a ticket back if it
leaves you stranded. Routes are then tried in alphabetical order, so the first that uses
every ticket is the answer. But after a wrong turn, every ordering of the flights beyond
it is tried before the turn is undone.

Time O(d^t), for t tickets and at most d out of one airport: up to d choices for each
flight.
Space O(t): the tickets, the route and the nested calls.
"""

from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        flights = defaultdict(list)
        for a, b in sorted(tickets):
            flights[a].append(b)
        route = ["JFK"]

        def finish() -> bool:
            if len(route) == len(tickets) + 1:
                return True
            choices = flights[route[-1]]
            for at in range(len(choices)):
                route.append(choices.pop(at))
                if finish():
                    return True
                choices.insert(at, route.pop())
            return False

        finish()
        return route
