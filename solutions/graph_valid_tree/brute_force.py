"""By definition: the graph is connected, and it needs every edge to stay so.

Time O(n e²), space O(n + e), for e edges.
"""


class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        def connects(kept: list[list[int]]) -> bool:
            reached = {0}
            for _ in range(n):
                for a, b in kept:
                    if a in reached or b in reached:
                        reached |= {a, b}
            return len(reached) == n

        return connects(edges) and not any(
            connects([edge for edge in edges if edge != cut]) for cut in edges
        )
