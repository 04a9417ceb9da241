"""Union-find

Keep the pieces in place of searching for them. Following parent from a node leads to
its piece's root. An edge between two roots' pieces merges them, and an edge within one
piece closes the cycle. The smaller piece goes under the larger, and find shortens the
paths that it walks, so roots stay near.

    [2, 4]   pieces {2, 4} {3} {1}
    [3, 4]   pieces {2, 3, 4} {1}
    [2, 3]   both ends are in one piece

Time O(n α(n)), for n nodes: two finds for each edge, whose average cost α(n) is under 5
for any real n.
Space O(n): a parent and a size for each node.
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

        for a, b in edges:
            small, large = find(a), find(b)
            if small == large:
                return [a, b]
            if size[small] > size[large]:
                small, large = large, small
            parent[small] = large
            size[large] += size[small]
        return []
