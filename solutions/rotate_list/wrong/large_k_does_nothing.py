"""Your answers match code that leaves the list alone when k is more than its length.
What does the next move do, once every node has moved?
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
        for _ in range(length - k):
            assert tail.next
            tail = tail.next
        new_head, tail.next = tail.next, None
        return new_head
