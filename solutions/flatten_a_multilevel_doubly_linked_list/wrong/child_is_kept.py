"""Your answers match code that leaves child set after it has moved that list.
What must every child be in the result?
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
                if node.next:
                    node.next.prev = tail
                node.next, node.child.prev = node.child, node
            node = node.next
        return head
