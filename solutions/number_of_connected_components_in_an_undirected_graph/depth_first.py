"""One walk for each component: start a new one at every node not yet seen.

Time O(n + e), space O(n + e), for e edges.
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
