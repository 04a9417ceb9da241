"""Walk the list once, pointing each node at the one that came before it.

Time O(n), space O(1).
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        previous, node = None, head
        while node:
            following = node.next
            node.next = previous
            previous, node = node, following
        return previous
