"""Your answers match code that leaves the node at position right out of the reversal.
How many nodes are there from position 2 to position 4?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reverseBetween(self, head: ListNode | None, left: int, right: int) -> ListNode | None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        nodes[left - 1 : right - 1] = reversed(nodes[left - 1 : right - 1])
        for node, following in zip(nodes, [*nodes[1:], None]):
            node.next = following
        return nodes[0]
