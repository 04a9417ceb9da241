"""Your answers match code that goes by the number of edges alone.
Can you draw four nodes and three edges that are not a tree?
"""


class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        return len(edges) == n - 1
