"""Your answers match code that says its two pointers have met when their values agree.
Could they be on different nodes at that moment?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        slow = fast = head
        while slow and fast and fast.next:
            slow, fast = slow.next, fast.next.next
            if slow and fast and slow.val == fast.val:
                return True
        return False
