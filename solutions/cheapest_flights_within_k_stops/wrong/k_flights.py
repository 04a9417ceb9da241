"""Your answers match code that allows only k flights.
How many flights does a journey with no change of plane have?
"""

from math import inf


class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        best = {src: 0}
        for _ in range(k):
            before = dict(best)
            for a, b, price in flights:
                if a in before and before[a] + price < best.get(b, inf):
                    best[b] = before[a] + price
        return best.get(dst, -1)
