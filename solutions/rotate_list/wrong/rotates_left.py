"""Your answers match code that takes nodes from the front to the back.
From which end are the k nodes counted?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def rotateRight(self, head: ListNode | None, k: int) -> ListNode | None:
        if not head:
            return None
        length, tail = 1, head
        while tail.next:
            length, tail = length + 1, tail.next
        tail.next = head
        for _ in range(k % length):
            assert tail.next
            tail = tail.next
        new_head, tail.next = tail.next, None
        return new_head
