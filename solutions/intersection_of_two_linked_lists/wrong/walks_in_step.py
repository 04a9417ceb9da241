"""Your answers match code that only compares nodes at the same index.
What if one list has more nodes before the meeting than the other?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> ListNode | None:
        a: ListNode | None = headA
        b: ListNode | None = headB
        while a and b:
            if a is b:
                return a
            a, b = a.next, b.next
        return None
