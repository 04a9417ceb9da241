"""It solves a city with so many flights left again for each journey that gets there."""

from collections import defaultdict
from math import inf


class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        leaving = defaultdict(list)
        for a, b, price in flights:
            leaving[a].append((b, price))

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
