"""Bellman-Ford, for k + 1 rounds

After r rounds, best holds each city's lowest price within r flights. At first it has
only src, at 0. A journey of r + 1 flights is one of those and a last flight, so a round
tries each flight as the last: the price to its start plus its own may lower the price
to its end. It reads from a copy, so that no journey grows by two flights in one round.
After k + 1 rounds, the answer is the price of dst, or -1 if it has none.

    flights    3 to 1 for 2, 3 to 2 for 7, 1 to 2 for 2, 2 to 0 for 2
    city       3   1   2   0      src is 3, and - is not yet reached
    round 1    0   2   7   -
    round 2    0   2   4   9      9 builds on the 7, not the new 4

Time O(k·(n + f)), for n cities and f flights: each round copies the prices and reads
the flights.
Space O(n): the prices of two rounds.
"""

from math import inf


class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        best = {src: 0}
        for _ in range(k + 1):
            before = dict(best)
            for a, b, price in flights:
                if a in before and before[a] + price < best.get(b, inf):
                    best[b] = before[a] + price
        return best.get(dst, -1)
