"""Your answers match code that moves on by one node after a swap, so that its pairs overlap.
Which of the two nodes comes last once they have traded places?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def swapPairs(self, head: ListNode | None) -> ListNode | None:
        before = dummy = ListNode(0, head)
        while before.next and before.next.next:
            first, second = before.next, before.next.next
            first.next = second.next
            second.next = first
            before.next = second
            before = second
        return dummy.next
