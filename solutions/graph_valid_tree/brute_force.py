"""Remove each edge in turn

An edge on a cycle can be removed without cutting anything off, as the rest of the cycle
leads round it. So a tree is a connected graph that falls apart whichever edge is
removed, and this tests just that. To see whether some edges connect the graph, grow the
set reached from node 0 by reading them all n times. Each round adds at least one node,
if any can still be added.

Time O(n·e²), for n nodes and e edges: there are e + 1 tests, each of n rounds over the
edges.
Space O(n + e): the reached nodes, and a copy of the edges.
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
