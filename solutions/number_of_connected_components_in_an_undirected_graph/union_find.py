"""Union-find

Start with n components, and read the edges one by one. An edge between two different
components merges them and leaves one fewer. Any other edge changes nothing.

The components are kept as a union-find. Each node points to a parent in its component,
at first itself. find follows the parents to the root, which names the component. So a
merge just points one root at the other. The trees stay shallow because the smaller goes
under the larger (union by size), and find points the nodes that it steps on at their
grandparents (path compression).

    0     2                        0          a parent is drawn
    |     |      edge [3, 1]       |          above its children
    1     3      roots 2 and 0     +---+
                                   1   2
                                       |
                                       3

Time O(n + e α(n)), for n nodes and e edges: each edge takes two finds, and α(n), the
average cost of one, is under 5 for any real n.
Space O(n): a parent and a size for each node, and no neighbour lists.
"""


class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        parent = list(range(n))
        size = [1] * n

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        components = n
        for a, b in edges:
            small, large = find(a), find(b)
            if small != large:
                if size[small] > size[large]:
                    small, large = large, small
                parent[small] = large
                size[large] += size[small]
                components -= 1
        return components
