"""Your answers match code that joins on the rest of the longer number unchanged.
Where does a carry go when only one list has digits left?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def addTwoNumbers(self, l1: ListNode | None, l2: ListNode | None) -> ListNode | None:
        dummy = tail = ListNode()
        carry = 0
        while l1 and l2:
            carry, digit = divmod(carry + l1.val + l2.val, 10)
            tail.next = ListNode(digit)
            tail, l1, l2 = tail.next, l1.next, l2.next
        tail.next = l1 or l2 or (ListNode(1) if carry else None)
        return dummy.next
