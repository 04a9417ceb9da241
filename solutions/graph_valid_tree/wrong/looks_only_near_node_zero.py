"""Your answers match code that judges only the part of the graph that holds node 0.
When your search ends, what do you know about the nodes that it never met?
"""


class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        neighbours: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)
        seen: set[int] = set()

        def no_cycle(node: int, parent: int) -> bool:
            if node in seen:
                return False
            seen.add(node)
            return all(no_cycle(each, node) for each in neighbours[node] if each != parent)

        return no_cycle(0, -1)
