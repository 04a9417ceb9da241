"""Your answers match code that takes two nodes with one value for the same node.
Can both lists hold a 3 before they meet?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> ListNode | None:
        in_a: set[int] = set()
        node: ListNode | None = headA
        while node:
            in_a.add(node.val)
            node = node.next
        node = headB
        while node and node.val not in in_a:
            node = node.next
        return node
