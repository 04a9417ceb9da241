"""Your answers match code that splits a list of odd length as if it were even.
Which node should the middle one be compared with?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def isPalindrome(self, head: ListNode | None) -> bool:
        front, slow, fast = [], head, head
        while slow and fast and fast.next:
            front.append(slow.val)
            slow, fast = slow.next, fast.next.next
        while slow and front:
            if slow.val != front.pop():
                return False
            slow = slow.next
        return True
