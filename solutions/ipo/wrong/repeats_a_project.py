"""Your answers match code that does its best project again and again.
Where is a project after you have taken its profit?
"""

from heapq import heappush


class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        locked = sorted(zip(capital, profits), reverse=True)
        affordable: list[int] = []
        for _ in range(k):
            while locked and locked[-1][0] <= w:
                heappush(affordable, -locked.pop()[1])
            if not affordable:
                break
            w += -affordable[0]
        return w
