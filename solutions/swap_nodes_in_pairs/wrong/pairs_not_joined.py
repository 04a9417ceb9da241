"""Your answers match code that swaps each pair but leaves the link into it as it was.
Which node does the pair before it still point at?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def swapPairs(self, head: ListNode | None) -> ListNode | None:
        new_head = head.next if head and head.next else head
        while head and head.next:
            second = head.next
            head.next = second.next
            second.next = head
            head = head.next
        return new_head
