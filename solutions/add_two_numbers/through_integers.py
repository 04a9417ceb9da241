"""Convert to integers

Read each list as a number, where each digit is worth ten times the one before.
Add the two, and peel the digits off the sum from the lowest up. This leans on
Python's unlimited integers: a 64-bit integer overflows at about 19 digits, so
an interviewer will ask for more.

Time O(n²), for n digits: each step does arithmetic on a number of up to n
digits.
Space O(n): the large integers.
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
                total += node.val * worth
                worth *= 10
                node = node.next
        head = tail = ListNode(total % 10)
        while total >= 10:
            total //= 10
            tail.next = ListNode(total % 10)
            tail = tail.next
        return head
