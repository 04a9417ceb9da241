"""Your answers match code that counts only the components that have an edge.
Where would your code come across a node that is linked to nothing?
"""

from collections import defaultdict


class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        neighbours = defaultdict(list)
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)
        seen: set[int] = set()

        def visit(node: int) -> bool:
            if node in seen:
                return False
            seen.add(node)
            for neighbour in neighbours[node]:
                visit(neighbour)
            return True

        return sum(visit(node) for node in neighbours)
