"""Collect the nodes, then link them

The final order is that of a walk which takes a node, then all that hangs from its
child, and then its next. A stack gives that order if next is pushed before child.
With the nodes in a list, all the old links can be forgotten: link each pair of
neighbours both ways, and clear every child.

Time O(n), for n nodes: each is collected once and linked once.
Space O(n): the list of nodes.
"""

from itertools import pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.multilevel_lists import Node


class Solution:
    def flatten(self, head: Node | None) -> Node | None:
        nodes: list[Node] = []
        stack = [head]
        while stack:
            if node := stack.pop():
                nodes.append(node)
                stack += node.next, node.child
                node.child = None
        for node, following in pairwise(nodes):
            node.next, following.prev = following, node
        return head
