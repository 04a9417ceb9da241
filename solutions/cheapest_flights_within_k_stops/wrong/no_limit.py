"""Your answers match code that finds the cheapest journey, however many stops it has.
Where does your code rule out a journey with more than k changes?
"""

from math import inf


class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        best = {src: 0}
        for _ in range(n):
            before = dict(best)
            for a, b, price in flights:
                if a in before and before[a] + price < best.get(b, inf):
                    best[b] = before[a] + price
        return best.get(dst, -1)
