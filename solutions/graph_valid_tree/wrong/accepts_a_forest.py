"""Your answers match code that accepts every graph that has no cycle.
What else does the statement ask of a tree?
"""


class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        parent = list(range(n))

        def root(node: int) -> int:
            return node if parent[node] == node else root(parent[node])

        for a, b in edges:
            if root(a) == root(b):
                return False
            parent[root(a)] = root(b)
        return True
