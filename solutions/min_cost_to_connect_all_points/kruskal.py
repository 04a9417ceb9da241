"""Kruskal's algorithm

Sort all the possible cables from cheap to dear. Lay each one that joins two separate
groups, and skip those that would close a loop. Each cable laid is the cheapest that
leaves its group, so it is safe. Union-find tells the groups apart: two points are
connected if they have the same root.

Time O(n² log n), for n points: sorting about n² / 2 cables.
Space O(n²): the list of cables.
"""


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        parent = list(range(len(points)))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        cables = []
        for a, (x1, y1) in enumerate(points):
            for b, (x2, y2) in enumerate(points[:a]):
                cables.append((abs(x1 - x2) + abs(y1 - y2), a, b))
        total, groups = 0, len(points)
        for cost, a, b in sorted(cables):
            if groups == 1:
                break
            if find(a) != find(b):
                parent[find(a)] = find(b)
                total += cost
                groups -= 1
        return total
