"""Tarjan's bridges, a weight at a time

Kruskal's algorithm has a choice only among edges of equal weight. So take them
together, with the nodes that lighter edges connect merged into groups. An edge within
one group is in no minimum tree. The others form a graph on the groups. There, an edge
on a cycle can be swapped for another of that cycle, so it is pseudo-critical. An edge
on no cycle, a bridge, has no stand-in, so it is critical.

A depth-first search finds the bridges. A group's depth is the number of steps that the
search took down to it. A back edge is one that the search did not take, and leads back
up to a group on the way down, closing a cycle. climb returns the least depth that one
back edge reaches from a group or from any below it, or the group's own depth if that is
less. If the result is deeper than the group that the search came from, no cycle goes
round the edge between them: it is a bridge.

Time O(e log e), for e edges: one sort, and each edge is in one search.
Space O(n + e), for n nodes: the parents and one weight's graph.
"""

from collections import defaultdict


class Solution:
    def findCriticalAndPseudoCriticalEdges(self, n: int, edges: list[list[int]]) -> list[list[int]]:
        parent = list(range(n))
        graph: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
        depth: dict[int, int] = {}
        usable, critical = set(), set()

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        def climb(node: int, came_by: int, level: int) -> int:
            depth[node] = top = level
            for other, index in graph[node]:
                if other not in depth:
                    reach = climb(other, index, level + 1)
                    if reach > level:
                        critical.add(index)
                    top = min(top, reach)
                elif index != came_by:
                    top = min(top, depth[other])
            return top

        by_weight = defaultdict(list)
        for index, (a, b, weight) in enumerate(edges):
            by_weight[weight].append((a, b, index))
        for weight in sorted(by_weight):
            graph.clear()
            depth.clear()
            for a, b, index in by_weight[weight]:
                if find(a) != find(b):
                    usable.add(index)
                    graph[find(a)].append((find(b), index))
                    graph[find(b)].append((find(a), index))
            for group in graph:
                if group not in depth:
                    climb(group, -1, 0)
            for a, b, _ in by_weight[weight]:
                parent[find(a)] = find(b)
        return [list(critical), list(usable - critical)]
