"""Hierholzer's algorithm with a stack

Keep the trip so far on a stack, starting with JFK. If the airport on top has a ticket
left, use the one whose destination is first in the alphabet, and push that.
Destinations are sorted backwards, so that pop gives it. If it has none, move the
airport to route. The answer is route, reversed.

An airport with no ticket left must be the latest stop that is not yet written. Tickets
left at earlier airports form loops, which are written later, and so come before it in
the answer. Nothing recurses, so a long trip cannot overflow the call stack.

Time O(t log t), for t tickets: they are sorted, and then each is pushed and popped
once.
Space O(t): the tickets, the stack and the route.
"""

from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        flights = defaultdict(list)
        for a, b in sorted(tickets, reverse=True):
            flights[a].append(b)
        route, stack = [], ["JFK"]
        while stack:
            if flights[stack[-1]]:
                stack.append(flights[stack[-1]].pop())
            else:
                route.append(stack.pop())
        return route[::-1]
