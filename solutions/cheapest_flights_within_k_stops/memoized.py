"""Depth-first search with a memo

What the rest of a journey costs depends only on the city and on how many flights are
left, not on how you came. There are only about n·k such states, so remember the answer
to each. A cycle is harmless, since every flight lowers the count.

Time O(k·(n + f)), for n cities and f flights: each city's flights are read once for
each count.
Space O(k·n + f): the memo and the lists of flights.
"""

from collections import defaultdict
from functools import cache
from math import inf


class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        leaving = defaultdict(list)
        for a, b, price in flights:
            leaving[a].append((b, price))

        @cache
        def cheapest(city: int, left: int) -> float:
            if city == dst:
                return 0
            best = inf
            if left > 0:
                for after, price in leaving[city]:
                    best = min(best, price + cheapest(after, left - 1))
            return best

        total = cheapest(src, k + 1)
        return -1 if total == inf else int(total)
