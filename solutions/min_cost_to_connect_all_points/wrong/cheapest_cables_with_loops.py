"""Your answers match code that takes the n - 1 cheapest cables.
What does a cable add if its ends are connected already?
"""


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        cables = []
        for a, (x1, y1) in enumerate(points):
            for b, (x2, y2) in enumerate(points[:a]):
                cables.append((abs(x1 - x2) + abs(y1 - y2), a, b))
        return sum(cost for cost, _, _ in sorted(cables)[: len(points) - 1])
