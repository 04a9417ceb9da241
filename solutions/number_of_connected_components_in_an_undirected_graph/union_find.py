"""Merge as you read: each component is a tree of nodes, known by its root.

Hanging the smaller tree under the larger keeps every tree shallow.

Time O(n + e log n), space O(n), for e edges.
"""


class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        parent = list(range(n))
        size = [1] * n

        def root(node: int) -> int:
            while parent[node] != node:
                node = parent[node]
            return node

        components = n
        for a, b in edges:
            small, large = root(a), root(b)
            if small != large:
                if size[small] > size[large]:
                    small, large = large, small
                parent[small] = large
                size[large] += size[small]
                components -= 1
        return components
