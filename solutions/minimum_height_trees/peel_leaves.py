"""Peel the leaves in layers

A leaf is a node with one neighbour. Among three or more nodes it is never the best
root, since its neighbour is nearer to all the rest. And removing all the leaves lowers
every other node's height by 1, which keeps the best ones best. So peel layer after
layer, until one or two nodes are left. Those are the answer. degree counts the
neighbours that a node has left, and the node joins the next layer when that falls to 1.

    the tree                 peeled once      twice
    0 - 3 - 2 - 4 - 1   ->   3 - 2 - 4   ->   2

Time O(n), for n nodes: each is peeled once, and then tells its neighbours.
Space O(n): the lists of neighbours and the degrees.
"""


class Solution:
    def findMinHeightTrees(self, n: int, edges: list[list[int]]) -> list[int]:
        graph: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            graph[a].append(b)
            graph[b].append(a)
        degree = [len(neighbours) for neighbours in graph]
        leaves = [node for node in range(n) if degree[node] <= 1]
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
