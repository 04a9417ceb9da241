"""Your answers match code that starts looking at the parent of q.
What is the answer if p hangs below q?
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
        q = q.parent or q
        while q.parent and q not in above_p:
            q = q.parent
        return q
