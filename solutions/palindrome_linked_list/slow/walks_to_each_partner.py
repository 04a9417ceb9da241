"""It walks along the rest of the list to find the partner of each node."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def isPalindrome(self, head: ListNode | None) -> bool:
        while head and head.next:
            before, last = head, head.next
            while last.next:
                before, last = last, last.next
            if head.val != last.val:
                return False
            before.next = None
            head = head.next
        return True
