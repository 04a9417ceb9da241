"""Recursion with a carry

No large number is needed. The first digit of the sum comes from the two first
digits and the carry. The rest of the sum is the same problem on the rest of
the lists, with the new carry. It ends when there are no digits left and
nothing is carried.

Time O(n), for n digits in the longer number: one call for each column.
Space O(n): the call stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def addTwoNumbers(self, l1: ListNode | None, l2: ListNode | None) -> ListNode | None:
        def add(a: ListNode | None, b: ListNode | None, carry: int) -> ListNode | None:
            if not a and not b and not carry:
                return None
            total = carry + (a.val if a else 0) + (b.val if b else 0)
            rest = add(a and a.next, b and b.next, total // 10)
            return ListNode(total % 10, rest)

        return add(l1, l2, 0)
