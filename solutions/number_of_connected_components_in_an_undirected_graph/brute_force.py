"""Relabel for every edge

Give each node a label of its own. An edge says that its two ends are in one component,
so go through all the nodes and change one end's label into the other's. After each
edge, two nodes share a label exactly when the edges so far link them. The answer is the
number of labels left. The waste is in reading every node for every edge, however few of
them change.

Time O(n·e), for n nodes and e edges: each edge rewrites the whole list.
Space O(n): one label for each node.
"""


class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        labels = list(range(n))
        for a, b in edges:
            old, new = labels[a], labels[b]
            labels = [new if label == old else label for label in labels]
        return len(set(labels))
