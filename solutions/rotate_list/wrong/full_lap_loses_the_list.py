"""Your answers match code that loses the list when k is a multiple of its length.
Which node follows the cut when no node has to move?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def rotateRight(self, head: ListNode | None, k: int) -> ListNode | None:
        if not head or not head.next or k == 0:
            return head
        length, tail = 1, head
        while tail.next:
            length, tail = length + 1, tail.next
        new_tail = head
        for _ in range(length - k % length - 1):
            assert new_tail.next
            new_tail = new_tail.next
        new_head, new_tail.next = new_tail.next, None
        tail.next = head
        return new_head
