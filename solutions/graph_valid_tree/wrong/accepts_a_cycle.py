"""Your answers match code that accepts every graph that is in one piece.
What does it tell you when a second route leads to a node?
"""


class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        neighbours: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)
        seen: set[int] = set()

        def visit(node: int) -> None:
            if node not in seen:
                seen.add(node)
                for neighbour in neighbours[node]:
                    visit(neighbour)

        visit(0)
        return len(seen) == n
