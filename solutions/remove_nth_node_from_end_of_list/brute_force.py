"""Copy the values into an array, which can be indexed from its end, and rebuild.

Time O(n), space O(n), where n is the number of nodes.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        del values[-n]
        rebuilt = None
        for value in reversed(values):
            rebuilt = ListNode(value, rebuilt)
        return rebuilt
