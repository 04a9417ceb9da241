"""Hierholzer's algorithm with a stack

The same walk, with a list in place of the nested calls, so a long trip cannot overflow
the call stack. If the airport on top has a ticket left, fly on. If not, it is the
latest stop that is not yet written, so move it to the route. Destinations are sorted
backwards, so that pop gives the first in the alphabet.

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
