"""Count, then walk: n - 1 edges that connect n nodes leave none for a cycle.

Time O(n), space O(n).
"""


class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        if len(edges) != n - 1:
            return False
        neighbours: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)

        reached = {0}
        stack = [0]
        while stack:
            for neighbour in neighbours[stack.pop()]:
                if neighbour not in reached:
                    reached.add(neighbour)
                    stack.append(neighbour)
        return len(reached) == n
