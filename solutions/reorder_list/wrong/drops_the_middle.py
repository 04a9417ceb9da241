"""Your answers match code that loses the middle node of a list of odd length.
When the nodes are paired off from both ends, which one has no partner?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        tail = ListNode()
        for i in range(len(nodes) // 2):
            tail.next = nodes[i]
            tail = nodes[i].next = nodes[-1 - i]
        tail.next = None
