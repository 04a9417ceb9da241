"""Your answers match code that weaves in the back half from its first node onwards.
Which node of that half should come right after the head?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        assert head
        slow, fast = head, head.next
        while slow.next and fast and fast.next:
            slow, fast = slow.next, fast.next.next
        second, slow.next = slow.next, None
        first: ListNode | None = head
        while first and second:
            after_first, after_second = first.next, second.next
            first.next, second.next = second, after_first
            first, second = after_first, after_second
