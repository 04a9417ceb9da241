"""Your answers match code that moves one end of an edge into the other's piece, and
leaves the rest of its piece behind.
Which node must get a new parent for a whole piece to follow?
"""


class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        parent = list(range(len(edges) + 1))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        for a, b in edges:
            small, large = find(a), find(b)
            if small == large:
                return [a, b]
            parent[b] = small
        return []
