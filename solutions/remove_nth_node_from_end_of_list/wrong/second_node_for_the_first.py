"""Your answers match code that removes the second node when the first should go.
Which node do you stand on to unlink another, and is there one for the head?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        if not head or not head.next:
            return None
        length = 0
        node: ListNode | None = head
        while node:
            length += 1
            node = node.next
        before = head
        for _ in range(length - n - 1):
            assert before.next
            before = before.next
        assert before.next
        before.next = before.next.next
        return head
