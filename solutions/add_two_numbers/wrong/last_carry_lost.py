"""Your answers match code that stops when both lists end, whatever is being carried.
How many digits does 5 + 5 have?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def addTwoNumbers(self, l1: ListNode | None, l2: ListNode | None) -> ListNode | None:
        dummy = tail = ListNode()
        carry = 0
        while l1 or l2:
            carry, digit = divmod(carry + (l1.val if l1 else 0) + (l2.val if l2 else 0), 10)
            tail.next = ListNode(digit)
            tail, l1, l2 = tail.next, l1 and l1.next, l2 and l2.next
        return dummy.next
