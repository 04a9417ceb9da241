"""Your answers match code that climbs from p and q in step, whatever their depths.
If one starts lower, are they ever on their common ancestor at the same time?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.parent_trees import Node


class Solution:
    def lowestCommonAncestor(self, p: Node, q: Node) -> Node:
        while p is not q:
            p, q = p.parent or p, q.parent or q
        return p
