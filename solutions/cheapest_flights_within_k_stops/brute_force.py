"""Try every journey

From a city, with some flights left, try each flight out and then solve the rest in the
same way. At dst there is no more to pay, and with no flights left anywhere else the
journey fails. The same city with the same number left is solved again for each way to
get there.

Time O(f·n^k), for n cities and f flights: up to n choices at each stop, each of which
reads the flights.
Space O(k): the nested calls.
"""

from math import inf


class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        def cheapest(city: int, left: int) -> float:
            if city == dst:
                return 0
            best = inf
            for a, b, price in flights:
                if a == city and left > 0:
                    best = min(best, price + cheapest(b, left - 1))
            return best

        total = cheapest(src, k + 1)
        return -1 if total == inf else int(total)
