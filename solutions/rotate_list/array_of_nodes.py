"""Array of nodes

The nodes that move keep their order, so they can all go at once. With the nodes in
an array, the length is known and any node is one index away. Only k % n moves
count. Link the old tail to the old head, and end the list just before the first
node that moves. If none moves, that cut undoes the link.

Time O(n), for n nodes: one pass fills the array.
Space O(n): the array holds every node.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def rotateRight(self, head: ListNode | None, k: int) -> ListNode | None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        if not nodes:
            return None
        moves = k % len(nodes)
        nodes[-1].next = nodes[0]
        nodes[-moves - 1].next = None
        return nodes[-moves]
