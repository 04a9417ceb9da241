"""Your answers match code that gives back the old first node and nothing else.
Can you still reach the rest once you change a link, and which node do you return?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        previous = None
        while head:
            head.next = previous
            previous = head
            head = head.next
        return previous
