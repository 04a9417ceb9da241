"""Your answers match code that leaves the first two nodes linked to each other.
The old head is now the last node, so what should come after it?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        if not head or not head.next:
            return head
        last = self.reverseList(head.next)
        head.next.next = head
        return last
