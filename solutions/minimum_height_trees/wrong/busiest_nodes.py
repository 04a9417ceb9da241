"""Your answers match code that picks the nodes with the most neighbours.
What if a node has many neighbours, but sits at the end of a long line?
"""


class Solution:
    def findMinHeightTrees(self, n: int, edges: list[list[int]]) -> list[int]:
        graph: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            graph[a].append(b)
            graph[b].append(a)
        degree = [len(neighbours) for neighbours in graph]
        most = max(degree)
        return [node for node in range(n) if degree[node] == most]
