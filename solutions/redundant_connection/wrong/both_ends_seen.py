"""Your answers match code that picks an edge because both of its ends appeared in
earlier edges.
After [1, 2] and [3, 4], does [2, 3] close a cycle?
"""


class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        seen: set[int] = set()
        for a, b in edges:
            if a in seen and b in seen:
                return [a, b]
            seen |= {a, b}
        return []
