"""Your answers match code that leaves the prev of the old next as it was.
Which node comes before that one, once the child list is in?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.multilevel_lists import Node


class Solution:
    def flatten(self, head: Node | None) -> Node | None:
        node = head
        while node:
            if node.child:
                tail = node.child
                while tail.next:
                    tail = tail.next
                tail.next = node.next
                node.next, node.child.prev = node.child, node
                node.child = None
            node = node.next
        return head
