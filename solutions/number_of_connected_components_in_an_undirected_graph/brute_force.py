"""Relabel: for each edge, all nodes with one end's label take the other's.

Time O(n e), space O(n), for e edges.
"""


class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        labels = list(range(n))
        for a, b in edges:
            old, new = labels[a], labels[b]
            labels = [new if label == old else label for label in labels]
        return len(set(labels))
