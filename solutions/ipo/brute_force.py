"""Greedy with a scan

In each round, do the most profitable project that is affordable. That is always safe:
it leaves the most money, and more money never closes a project. Here each round finds
it by reading all the projects that are left, and so asks again about those already
known to be affordable.

Time O(k * n), for k rounds and n projects: one scan in each round.
Space O(n): for the projects that are left.
"""


class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        left = list(zip(profits, capital))
        for _ in range(k):
            affordable = [project for project in left if project[1] <= w]
            if not affordable:
                break
            best = max(affordable)
            left.remove(best)
            w += best[0]
        return w
