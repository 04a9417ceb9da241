"""At each node, search the whole trail behind you for it.

Time O(n²), space O(n).
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        trail: list[ListNode] = []
        while head:
            if head in trail:
                return True
            trail.append(head)
            head = head.next
        return False
