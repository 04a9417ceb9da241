"""Your answers match code that returns the earlier of two middles.
On a list of two nodes, does your loop run at all?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def middleNode(self, head: ListNode | None) -> ListNode | None:
        slow = fast = head
        while slow and fast and fast.next and fast.next.next:
            slow, fast = slow.next, fast.next.next
        return slow
