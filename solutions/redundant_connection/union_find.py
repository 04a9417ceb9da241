"""Union-find

Add the edges in order, and keep track of the pieces that they connect. An edge between
two pieces merges them. An edge within one piece closes the only cycle. Any edge of that
cycle could go, and this is the last of them listed, so it is the answer.

The pieces are kept as a union-find. Each node points to a parent in its piece, at first
itself. find follows the parents to the root, which names the piece. To merge, point the
smaller piece's root at the larger's. find also points nodes at their grandparents, so
roots stay near.

    edge     pieces
    [2, 4]   {2, 4} {3} {1}
    [3, 4]   {2, 3, 4} {1}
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
