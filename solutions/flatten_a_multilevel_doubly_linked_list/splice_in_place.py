"""Splice each level in

Nothing needs to wait on a stack if the rest of the list is hung on the end of the
child's level at once. Walk by next. At a node with a child, find the last node of
that level, and put the whole level between the node and its old next. Deeper
children now lie ahead, and are spliced in when the walk reaches them.

    4 = 9 = 2
        |         becomes   4 = 9 = 7 = 5 = 2
        7 = 5

Time O(n), for n nodes: the walk passes each once, and so does one search for a tail.
Space O(1): it keeps two nodes.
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
                node.child = None
            node = node.next
        return head
