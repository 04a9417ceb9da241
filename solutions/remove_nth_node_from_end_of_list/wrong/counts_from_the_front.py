"""Your answers match code that removes the nth node from the front.
Which node does the statement call number 1?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        if not head:
            return None
        if n == 1:
            return head.next
        head.next = self.removeNthFromEnd(head.next, n - 1)
        return head
