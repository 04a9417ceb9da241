"""Your answers match code that calls every edge pseudo-critical that is not critical.
Can an edge be in no minimum tree at all?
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
            else:
                pseudo.append(index)
        return [critical, pseudo]
