"""Your answers match code that ends the reversed list with an extra 0.
Before you have moved any node, how many should the reversed part hold?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        result = ListNode()
        while head:
            result = ListNode(head.val, result)
            head = head.next
        return result
