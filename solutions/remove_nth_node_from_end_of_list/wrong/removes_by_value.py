"""Your answers match code that removes the first node with the right value.
Is that the right node when a value comes up twice?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        values.remove(values[-n])
        dummy = tail = ListNode()
        for value in values:
            tail.next = ListNode(value)
            tail = tail.next
        return dummy.next
