"""Union-find

Start with n separate parts, and add the edges one by one. If an edge's ends are in the
same part already, it closes a cycle. Otherwise it merges two parts. With no cycle,
every edge was a merge, so one part is left exactly when there were n - 1 edges.

Following parent from a node leads to its part's root, so two nodes share a part when
they share a root. Those paths stay short because the smaller part goes under the larger
(union by size), and find points the nodes that it steps on at their grandparents (path
compression).

Time O(n α(n)), for n nodes: it reads at most n edges, and α(n), the average cost of a
find, is under 5 for any real n.
Space O(n): a parent and a size for each node.
"""


class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        parent = list(range(n))
        size = [1] * n

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        for a, b in edges:
            small, large = find(a), find(b)
            if small == large:
                return False
            if size[small] > size[large]:
                small, large = large, small
            parent[small] = large
            size[large] += size[small]
        return len(edges) == n - 1
