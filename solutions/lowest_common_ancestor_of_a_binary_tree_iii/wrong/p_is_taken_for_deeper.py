"""Your answers match code that only ever lifts p to the depth of q.
What if q is the deeper one?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.parent_trees import Node


class Solution:
    def lowestCommonAncestor(self, p: Node, q: Node) -> Node:
        def depth(node: Node) -> int:
            steps = 0
            while node.parent:
                node, steps = node.parent, steps + 1
            return steps

        lead = depth(p) - depth(q)
        for _ in range(lead):
            p = p.parent or p
        while p is not q and p.parent and q.parent:
            p, q = p.parent, q.parent
        return p
