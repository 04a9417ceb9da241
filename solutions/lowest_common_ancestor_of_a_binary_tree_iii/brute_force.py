"""Search one way up for each node

The common ancestors are the nodes that lie on both ways up to the root. List the way
from p, and go up from q. The first node that is in the list is the deepest of them.
The root is on both ways, so there always is one. Each look through the list starts
afresh.

Time O(h²), for height h: up to h searches of a list of h nodes.
Space O(h): the two ways up.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.parent_trees import Node


class Solution:
    def lowestCommonAncestor(self, p: Node, q: Node) -> Node:
        def way_up(node: Node) -> list[Node]:
            way = [node]
            while way[-1].parent:
                way.append(way[-1].parent)
            return way

        above_p = way_up(p)
        return next(node for node in way_up(q) if node in above_p)
