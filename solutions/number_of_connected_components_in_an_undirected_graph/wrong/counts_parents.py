"""Your answers match code that counts the different parents once all edges are merged.
Is the parent of a node always the root of its group?
"""


class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        parent = list(range(n))

        def root(node: int) -> int:
            if parent[node] != node:
                parent[node] = root(parent[node])
            return parent[node]

        for a, b in edges:
            root_a, root_b = root(a), root(b)
            parent[root_a] = root_b
        return len(set(parent))
