"""A set of ancestors

The slow part is asking whether a node is on the way up from p. A set answers that at
once. Put p and all the nodes above it in one, and climb from q until you stand on a
member. Climbing meets the deeper nodes first, so that one is the answer.

Time O(h), for height h: each way up is walked once.
Space O(h): the set holds one way up.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.parent_trees import Node


class Solution:
    def lowestCommonAncestor(self, p: Node, q: Node) -> Node:
        above_p = {p}
        while p.parent:
            p = p.parent
            above_p.add(p)
        while q.parent and q not in above_p:
            q = q.parent
        return q
