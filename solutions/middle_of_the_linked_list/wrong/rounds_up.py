"""Your answers match code that goes one node too far when the length is odd.
How many links lie between the head and the middle of three nodes?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def middleNode(self, head: ListNode | None) -> ListNode | None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        return nodes[(len(nodes) - 1) // 2].next
