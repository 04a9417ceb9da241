"""Level the depths, then climb

No node needs remembering. The answer is no deeper than the higher of p and q, so the
deeper one can be lifted to that depth without passing it. From there both are
equally far below the answer. Lift them in step, and the first node that they share
is the one.

Time O(h), for height h: each way up is walked at most twice.
Space O(1): two nodes and a count.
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
        if lead < 0:
            p, q, lead = q, p, -lead
        while lead and p.parent:
            p, lead = p.parent, lead - 1
        while p is not q and p.parent and q.parent:
            p, q = p.parent, q.parent
        return p
