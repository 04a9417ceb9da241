"""Your answers match code that passes over a project that needs exactly what the company
has.
Can a company with 0 start a project whose capital is 0?
"""

from heapq import heappop, heappush


class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        locked = sorted(zip(capital, profits), reverse=True)
        affordable: list[int] = []
        for _ in range(k):
            while locked and locked[-1][0] < w:
                heappush(affordable, -locked.pop()[1])
            if not affordable:
                break
            w += -heappop(affordable)
        return w
