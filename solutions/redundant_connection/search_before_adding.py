"""Search before adding each edge

Build the network an edge at a time. If a route already joins an edge's ends, that edge
closes the cycle. All the cycle's other edges came earlier, so it is the last one that
could be removed. Each search starts from nothing, though the pieces change little from
one edge to the next.

Time O(n²), for n nodes: a search of up to n nodes for each edge.
Space O(n): the lists of neighbours, and one search.
"""


class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        graph: list[list[int]] = [[] for _ in range(len(edges) + 1)]

        def connected(start: int, goal: int) -> bool:
            seen, stack = {start}, [start]
            while stack:
                for neighbour in graph[stack.pop()]:
                    if neighbour not in seen:
                        seen.add(neighbour)
                        stack.append(neighbour)
            return goal in seen

        for a, b in edges:
            if connected(a, b):
                return [a, b]
            graph[a].append(b)
            graph[b].append(a)
        return []
