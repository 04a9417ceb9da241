"""It keeps the ancestors of p in a list, so each step up from q searches them all."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.parent_trees import Node


class Solution:
    def lowestCommonAncestor(self, p: Node, q: Node) -> Node:
        above_p = [p]
        while p.parent:
            p = p.parent
            above_p.append(p)
        while q.parent and q not in above_p:
            q = q.parent
        return q
