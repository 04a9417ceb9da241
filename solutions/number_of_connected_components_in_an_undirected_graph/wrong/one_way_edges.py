"""Your answers match code that can cross an edge in one direction only.
With the edge [1, 0], what does a walk from node 0 find?
"""


class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        neighbours: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
        seen: set[int] = set()
        components = 0
        for start in range(n):
            components += start not in seen
            stack = [start]
            while stack:
                if (node := stack.pop()) not in seen:
                    seen.add(node)
                    stack += neighbours[node]
        return components
