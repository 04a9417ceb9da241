"""Merge parts edge by edge: an edge within one part would close a cycle.

Time O(n log n), space O(n).
"""


class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        parent = list(range(n))

        def root(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        for a, b in edges:
            root_a, root_b = root(a), root(b)
            if root_a == root_b:
                return False
            parent[root_a] = root_b
        return len(edges) == n - 1
