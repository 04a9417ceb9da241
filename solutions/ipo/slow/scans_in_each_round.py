"""Every round reads all the projects that are left."""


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
