"""Again and again, walk to the last node and move it to a new list.

Time O(n²), space O(1).
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        old = ListNode(0, head)
        new = tail = ListNode()
        while old.next:
            before, last = old, old.next
            while last.next:
                before, last = last, last.next
            before.next = None
            tail.next = last
            tail = last
        return new.next
