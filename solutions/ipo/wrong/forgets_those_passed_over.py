"""Your answers match code that chooses only among the projects that have just opened.
What becomes of the second best project of an earlier round?
"""

from heapq import heappop, heappush


class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        locked = sorted(zip(capital, profits), reverse=True)
        for _ in range(k):
            affordable: list[int] = []
            while locked and locked[-1][0] <= w:
                heappush(affordable, -locked.pop()[1])
            if not affordable:
                break
            w += -heappop(affordable)
        return w
