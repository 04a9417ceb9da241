"""Your answers match code that falls off the end of a list of odd length.
Before a pointer takes two steps, which nodes have to exist?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        slow = fast = head
        while slow and fast:
            slow = slow.next
            fast = fast.next.next  # type: ignore[union-attr]
            if fast and slow is fast:
                return True
        return False
