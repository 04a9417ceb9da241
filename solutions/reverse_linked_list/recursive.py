"""Reverse all that follows the head, then hang the head on the end of that.

There is no need to look for that end: the head still links to it.

Time O(n), space O(n) for the calls.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        if not head or not head.next:
            return head
        new_head = self.reverseList(head.next)
        head.next.next = head
        head.next = None
        return new_head
