"""Your answers match code that returns the cycle's earliest edge.
When several edges could go, which one does the statement want?
"""


class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        parent = list(range(len(edges) + 1))
        size = [1] * len(parent)

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        for a, b in reversed(edges):
            small, large = find(a), find(b)
            if small == large:
                return [a, b]
            if size[small] > size[large]:
                small, large = large, small
            parent[small] = large
            size[large] += size[small]
        return []
