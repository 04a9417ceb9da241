"""Tarjan's bridges, a weight at a time

Kruskal's algorithm has a choice only among edges of equal weight. So take them
together, with all lighter edges merged into groups. An edge within one group is in no
minimum tree. The others form a graph on the groups, where an edge on a cycle can be
swapped for another, and an edge on no cycle, a bridge, cannot.

A depth-first search finds the bridges. Each call returns the least depth that one back
edge reaches from its part of the search. If that is deeper than the parent, the edge
from the parent is the only way in.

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
