"""It walks the whole of the remaining list for each node that it moves: O(n²)."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        front = head
        while front and front.next and front.next.next:
            before, last = front, front.next
            while last.next:
                before, last = last, last.next
            before.next = None
            last.next = front.next
            front.next = last
            front = last.next
