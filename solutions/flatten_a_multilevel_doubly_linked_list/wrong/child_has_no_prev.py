"""Your answers match code that links a node to its child in one direction only.
How would you walk back from the first node of a child list?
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
                node.next = node.child
                node.child = None
            node = node.next
        return head
