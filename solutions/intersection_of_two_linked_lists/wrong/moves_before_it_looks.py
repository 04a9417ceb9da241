"""Your answers match code that never considers the head of either list.
Can one list begin at a node of the other?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> ListNode | None:
        in_a: set[ListNode] = set()
        node: ListNode | None = headA.next
        while node:
            in_a.add(node)
            node = node.next
        node = headB.next
        while node and node not in in_a:
            node = node.next
        return node
