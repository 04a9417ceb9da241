"""Your answers match code that does not count p among its own ancestors.
What is the answer if q hangs below p?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.parent_trees import Node


class Solution:
    def lowestCommonAncestor(self, p: Node, q: Node) -> Node:
        above_p: set[Node] = set()
        while p.parent:
            p = p.parent
            above_p.add(p)
        while q.parent and q not in above_p:
            q = q.parent
        return q
