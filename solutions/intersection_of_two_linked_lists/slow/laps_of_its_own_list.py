"""Each pointer starts its own list again, so they may need as many laps as a list has nodes."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> ListNode | None:
        a: ListNode | None = headA
        b: ListNode | None = headB
        while a is not b:
            a = a.next if a else headA
            b = b.next if b else headB
        return a
