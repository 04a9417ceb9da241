"""Dijkstra's algorithm, counting flights

Take journeys from a heap, cheapest first, so the first to reach dst is the answer. A
later visit to a city is no cheaper, so it is of use only if it has more flights left
than every earlier visit. most_left records that, in place of the usual set of settled
cities.

Time O(k·f·log(k·f)), for f flights: a city can be expanded once for each count of
flights left.
Space O(n + k·f), for n cities: the heap.
"""

from collections import defaultdict
from heapq import heappop, heappush


class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        leaving = defaultdict(list)
        for a, b, price in flights:
            leaving[a].append((b, price))
        most_left = [0] * n
        heap = [(0, src, k + 1)]
        while heap:
            paid, city, left = heappop(heap)
            if city == dst:
                return paid
            if left <= most_left[city]:
                continue
            most_left[city] = left
            for after, price in leaving[city]:
                heappush(heap, (paid + price, after, left - 1))
        return -1
