"""Depth-first search for a cycle

Test both halves of the definition in one walk from node 0. In a tree there is only one
route to each node, so meeting a node for the second time proves a cycle. There is one
catch: every edge is listed at both ends, so each node sees the one that it was entered
from. Pass that node along as parent, and skip it.

If the walk finds no cycle, the graph is a tree provided that every node was seen. A
node that was missed lies in a separate part.

Time O(n + e), for n nodes and e edges: each edge is listed twice, and read at most
twice.
Space O(n + e): the neighbour lists, and a call stack up to n deep.
"""


class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        neighbours: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)
        seen: set[int] = set()

        def finds_cycle(node: int, parent: int) -> bool:
            if node in seen:
                return True
            seen.add(node)
            for neighbour in neighbours[node]:
                if neighbour != parent and finds_cycle(neighbour, node):
                    return True
            return False

        return not finds_cycle(0, -1) and len(seen) == n
