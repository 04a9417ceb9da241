"""Your answers match code that takes one component away for every edge.
What does the third edge of a triangle join?
"""


class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        return n - len(edges)
