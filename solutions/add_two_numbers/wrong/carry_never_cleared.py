"""Your answers match code that keeps a carry after it has been used.
What is carried out of a column whose total is less than 10?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def addTwoNumbers(self, l1: ListNode | None, l2: ListNode | None) -> ListNode | None:
        dummy = tail = ListNode()
        carry = 0
        while l1 or l2:
            total = carry + (l1.val if l1 else 0) + (l2.val if l2 else 0)
            if total >= 10:
                carry = 1
            tail.next = ListNode(total % 10)
            tail, l1, l2 = tail.next, l1 and l1.next, l2 and l2.next
        tail.next = ListNode(1) if carry else None
        return dummy.next
