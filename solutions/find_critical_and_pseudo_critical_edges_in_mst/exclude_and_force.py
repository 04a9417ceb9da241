"""Kruskal's, without and with each edge

Kruskal's algorithm reads edges from light to heavy, and keeps each that joins two
separate groups. That gives the best weight. Then run it twice more for each edge.

Leave the edge out. If the tree gets heavier or falls apart, no minimum tree can do
without it. If not, read the edge first, which forces it in. If the weight is still the
best, some minimum tree has it.

Time O(e² log n), for n nodes and e edges: about 2e runs, each with a few finds for each
edge.
Space O(n + e): the parents and the order of the edges.
"""

from math import inf


class Solution:
    def findCriticalAndPseudoCriticalEdges(self, n: int, edges: list[list[int]]) -> list[list[int]]:
        def weigh(order: list[int]) -> float:
            parent = list(range(n))

            def find(node: int) -> int:
                while parent[node] != node:
                    parent[node] = parent[parent[node]]
                    node = parent[node]
                return node

            total, groups = 0, n
            for index in order:
                a, b, weight = edges[index]
                root_a, root_b = find(a), find(b)
                if root_a != root_b:
                    parent[root_a] = root_b
                    total += weight
                    groups -= 1
            return total if groups == 1 else inf

        order = sorted(range(len(edges)), key=lambda index: edges[index][2])
        best = weigh(order)
        critical, pseudo = [], []
        for index in order:
            others = [other for other in order if other != index]
            if weigh(others) > best:
                critical.append(index)
            elif weigh([index, *others]) == best:
                pseudo.append(index)
        return [critical, pseudo]
