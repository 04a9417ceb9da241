"""Your answers match code that returns the node which used to come first.
Where is that node once its pair has been swapped?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def swapPairs(self, head: ListNode | None) -> ListNode | None:
        before = ListNode(0, head)
        while before.next and before.next.next:
            first, second = before.next, before.next.next
            first.next = second.next
            second.next = first
            before.next = second
            before = first
        return head
