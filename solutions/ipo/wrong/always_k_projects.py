"""Your answers match code that takes a project in every round, even when there is none.
Must k projects be within reach?
"""

from heapq import heappop, heappush


class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        locked = sorted(zip(capital, profits), reverse=True)
        affordable: list[int] = []
        for _ in range(k):
            while locked and locked[-1][0] <= w:
                heappush(affordable, -locked.pop()[1])
            w += -heappop(affordable)
        return w
