"""Depth-first search

A walk from a node reaches its whole component and nothing else. So go through the
nodes, and start a walk at each one that no earlier walk has reached. Each start is a
new component. First list each node's neighbours, with every edge at both ends, so that
a step needs no search through the edges. The set seen is shared by all walks, so no
node is visited twice.

A long line of nodes can pass plain Python's limit of about 1,000 nested calls. The
judge raises it. Elsewhere, keep a stack or queue of your own.

Time O(n + e), for n nodes and e edges: each node is visited once, and each edge is read
from both ends.
Space O(n + e): the neighbour lists, and a call stack up to n deep.
"""


class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        neighbours: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)
        seen: set[int] = set()

        def visit(node: int) -> None:
            seen.add(node)
            for neighbour in neighbours[node]:
                if neighbour not in seen:
                    visit(neighbour)

        components = 0
        for node in range(n):
            if node not in seen:
                components += 1
                visit(node)
        return components
