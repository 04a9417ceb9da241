"""Sort by capital, heap by profit

The best affordable profit is always the right choice, as more money never closes a
project. Projects open in order of capital, so sort them once, with the cheapest last,
where it is quick to pop.

Each of the k rounds moves the newly affordable profits into a heap, and adds the
largest to w. A heap from heapq gives up its smallest item in O(log n), so the profits
are stored negated. If it is empty, the money cannot grow, so nothing more will open.
The answer is w.

    (capital, profit):  (0, 2) (1, 4) (5, 7) (8, 9), with k = 2
    money   profits in the heap   taken
    1       4 2                   4
    5       7 2                   7: the money ends at 12

Time O(n log n), for n projects: a sort, and at most a push and a pop for each.
Space O(n): for the sorted projects and the heap.
"""

from heapq import heappop, heappush


class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        locked = sorted(zip(capital, profits), reverse=True)
        affordable: list[int] = []
        for _ in range(k):
            while locked and locked[-1][0] <= w:
                heappush(affordable, -locked.pop()[1])
            if not affordable:
                break
            w += -heappop(affordable)
        return w
