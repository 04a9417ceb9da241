"""Two heaps

Money only grows, so each project turns affordable just once. Keep the locked ones in a
min-heap by capital, and the affordable ones in a max-heap by profit, stored negated.
Each round moves over those that the money now reaches, and takes the best profit.
Projects that stay out of reach are never put in order.

Time O(n log n), for n projects: each passes through both heaps at most once.
Space O(n): for the heaps.
"""

from heapq import heapify, heappop, heappush


class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        locked = list(zip(capital, profits))
        heapify(locked)
        affordable: list[int] = []
        for _ in range(k):
            while locked and locked[0][0] <= w:
                heappush(affordable, -heappop(locked)[1])
            if not affordable:
                break
            w += -heappop(affordable)
        return w
