"""Your answers match code that loses the nodes after one that has a child.
Once next points at the child, what still leads to the old next?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.multilevel_lists import Node


class Solution:
    def flatten(self, head: Node | None) -> Node | None:
        node = head
        while node:
            if node.child:
                node.next, node.child.prev = node.child, node
                node.child = None
            node = node.next
        return head
