"""Your answers match code that takes a node holding -1 for one it has visited.
Which values may a node hold before you ever touch it?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        while head:
            if head.val == -1:
                return True
            head.val = -1
            head = head.next
        return False
