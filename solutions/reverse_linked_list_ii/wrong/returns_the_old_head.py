"""Your answers match code that returns the old head even when it has moved.
Which node is first after a stretch that starts at position 1 is reversed?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reverseBetween(self, head: ListNode | None, left: int, right: int) -> ListNode | None:
        nodes, node = [], head
        while node:
            nodes.append(node)
            node = node.next
        nodes[left - 1 : right] = reversed(nodes[left - 1 : right])
        for node, following in zip(nodes, [*nodes[1:], None]):
            node.next = following
        return head
