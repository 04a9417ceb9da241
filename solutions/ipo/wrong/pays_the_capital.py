"""Your answers match code that pays a project's capital out of the company's money.
Is that money spent, or does it only have to be there?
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
            w += best[0] - best[1]
        return w
