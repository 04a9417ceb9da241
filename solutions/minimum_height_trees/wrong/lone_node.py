"""Your answers match code that finds no root for a tree of one node.
How many neighbours does that node have?
"""


class Solution:
    def findMinHeightTrees(self, n: int, edges: list[list[int]]) -> list[int]:
        graph: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            graph[a].append(b)
            graph[b].append(a)
        degree = [len(neighbours) for neighbours in graph]
        leaves = [node for node in range(n) if degree[node] == 1]
        remaining = n
        while remaining > 2:
            remaining -= len(leaves)
            following = []
            for leaf in leaves:
                for neighbour in graph[leaf]:
                    degree[neighbour] -= 1
                    if degree[neighbour] == 1:
                        following.append(neighbour)
            leaves = following
        return leaves
