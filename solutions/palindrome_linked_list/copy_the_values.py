"""Copy the values

A linked list cannot be read backwards, but an array can. Walk the list once and
collect its digits, and then compare the array with its reverse. This is the answer
to give first: it is short, and it leaves the list as it was.

Time O(n), for n nodes: one pass to copy and one to compare.
Space O(n): the array and its reverse.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def isPalindrome(self, head: ListNode | None) -> bool:
        digits = []
        while head:
            digits.append(head.val)
            head = head.next
        return digits == digits[::-1]
