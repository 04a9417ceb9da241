"""Two passes: count, then walk

The nth node from the end has length - n nodes in front of it. So there is no need
to store the list: walk it once to find its length, then walk again to the right
place. To remove a node you must stand on the one before it. The second walk
therefore starts on a dummy node in front of the head, and takes length - n steps.
If the head is to go, it takes none, and the dummy's link is the one that changes.

Time O(L), for L nodes: it walks the list at most twice.
Space O(1): it keeps a count, two pointers and the dummy.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        length, node = 0, head
        while node:
            length, node = length + 1, node.next
        dummy = before = ListNode(0, head)
        for _ in range(length - n):
            before = before.next  # type: ignore[assignment]
        before.next = before.next.next  # type: ignore[union-attr]
        return dummy.next
