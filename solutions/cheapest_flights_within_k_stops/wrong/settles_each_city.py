"""Your answers match code that goes on from each city only once, by the cheapest way
there.
What if that way has used up the stops, and a dearer one has not?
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
            most_left[city] = k + 1
            for after, price in leaving[city]:
                heappush(heap, (paid + price, after, left - 1))
        return -1
