"""Your answers match code that reverses the whole list in place and compares it with head.
How many nodes can still be reached from head by then?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def isPalindrome(self, head: ListNode | None) -> bool:
        node, back = head, None
        while node:
            following, node.next = node.next, back
            back, node = node, following
        while head and back:
            if head.val != back.val:
                return False
            head, back = head.next, back.next
        return True
