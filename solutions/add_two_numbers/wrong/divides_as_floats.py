"""Your answers match code that peels off the digits of a large sum with /.
How many digits can a float hold exactly?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def addTwoNumbers(self, l1: ListNode | None, l2: ListNode | None) -> ListNode | None:
        total = 0
        for node in (l1, l2):
            worth = 1
            while node:
                total, worth, node = total + node.val * worth, worth * 10, node.next
        head = tail = ListNode(total % 10)
        while total := int(total / 10):
            tail.next = ListNode(total % 10)
            tail = tail.next
        return head
