"""Your answers match code that leaves the old last node out of the result.
When you stop, has every node had its link turned?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        previous = None
        while head and head.next:
            following = head.next
            head.next = previous
            previous, head = head, following
        return previous
