"""Column addition

Add as on paper, from the ones upwards. Each column's total gives one digit to
write and a carry for the next. A list that has ended adds nothing, and the
loop goes on while there is a carry, so unequal lengths and a longer sum need
no code of their own. A dummy node gives the first digit something to hang on.

    l1       6   9
    l2       4
    carry    0   1   1
    total   10  10   1
    write    0   0   1

Time O(n), for n digits in the longer number: at most n + 1 columns.
Space O(1), besides the result: a carry and a few pointers.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def addTwoNumbers(self, l1: ListNode | None, l2: ListNode | None) -> ListNode | None:
        dummy = tail = ListNode()
        carry = 0
        while l1 or l2 or carry:
            total = carry
            if l1:
                total += l1.val
                l1 = l1.next
            if l2:
                total += l2.val
                l2 = l2.next
            carry, digit = divmod(total, 10)
            tail.next = ListNode(digit)
            tail = tail.next
        return dummy.next
