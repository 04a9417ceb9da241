"""Your answers match code that has places only for the nodes 0 to n - 1.
What is the highest number that a node has here?
"""


class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        parent = list(range(len(edges)))
        size = [1] * len(parent)

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        for a, b in edges:
            small, large = find(a), find(b)
            if small == large:
                return [a, b]
            if size[small] > size[large]:
                small, large = large, small
            parent[small] = large
            size[large] += size[small]
        return []
