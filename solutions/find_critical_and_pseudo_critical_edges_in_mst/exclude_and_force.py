"""Kruskal's, without and with each edge

Kruskal's algorithm finds a minimum tree. Each node starts as a group of its own. Read
the edges from light to heavy, and keep each that joins two groups, merging them. That
is safe: a tree without this edge must leave one of those groups by an edge that is no
lighter, and could swap that for this.

The groups are kept as a union-find. Each node points to a parent in its group, and find
follows the parents to the root, which names the group. On the way it points nodes at
their grandparents, so that later finds are shorter. To merge two groups, point one root
at the other.

One run gives the best weight. Then test each edge. Leave it out: if the tree gets
heavier or falls apart, no minimum tree can do without it, so it is critical. If not,
read it first, which gives the lightest tree that has it. If that weight is still the
best, the edge is pseudo-critical.

Time O(e² log n), for n nodes and e edges: up to two runs for each edge. A run makes 2e
finds, which average O(log n) steps.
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
