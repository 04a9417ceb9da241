"""Peel away all but the cycle

A node with one edge cannot be on the cycle. Remove it, which may leave its neighbour
with one edge, and go on until there is no such node. Just the cycle is left, so the
answer is the last edge with both ends still there.

Time O(n), for n nodes: each is removed at most once.
Space O(n): a set of neighbours for each node.
"""

from collections import defaultdict


class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        graph: defaultdict[int, set[int]] = defaultdict(set)
        for a, b in edges:
            graph[a].add(b)
            graph[b].add(a)
        leaves = [node for node in graph if len(graph[node]) == 1]
        while leaves:
            leaf = leaves.pop()
            neighbour = graph[leaf].pop()
            graph[neighbour].remove(leaf)
            if len(graph[neighbour]) == 1:
                leaves.append(neighbour)
        return next([a, b] for a, b in reversed(edges) if b in graph[a])
