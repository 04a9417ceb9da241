"""Your answers match code that takes listA apart as it goes.
What does the caller have left, once you have found the node?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> ListNode | None:
        node: ListNode | None = headA
        in_a = set()
        while node:
            in_a.add(node)
            node.next, node = None, node.next
        node = headB
        while node and node not in in_a:
            node = node.next
        return node
