"""Your answers match code that builds on prices that were lowered in the same round.
How many flights can one round then add to a journey?
"""

from math import inf


class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        best = {src: 0}
        for _ in range(k + 1):
            before = best
            for a, b, price in flights:
                if a in before and before[a] + price < best.get(b, inf):
                    best[b] = before[a] + price
        return best.get(dst, -1)
