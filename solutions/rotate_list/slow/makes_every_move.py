"""It makes all k moves, though the list is back where it began after every n of them."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def rotateRight(self, head: ListNode | None, k: int) -> ListNode | None:
        if not head or not head.next:
            return head
        for _ in range(k):
            before = last = head
            while last.next:
                before, last = last, last.next
            before.next = None
            last.next = head
            head = last
        return head
