"""Your answers match code that cuts the list one node too late.
Starting on the head, how many steps take you to the third node?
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
        for _ in range(length - k % length):
            assert head.next
            head = head.next
        new_head, head.next = head.next, None
        return new_head
