"""Reverse in place, then reconnect

No array is needed. Stand on the node before the stretch, with a dummy in case
the stretch starts at the head. Turn the links of the stretch round one by one.
That leaves turned at its new front and node just past it. Two more links join
the three parts.

    3 → 9 → 4 → 8 → 6      before is 3, and first is 9
    3 → 9 ← 4 ← 8   6      turned is 8, and node is 6
    3 → 8 → 4 → 9 → 6      before → turned, and first → node

Time O(n), for n nodes: one pass, as far as right.
Space O(1): a few pointers.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reverseBetween(self, head: ListNode | None, left: int, right: int) -> ListNode | None:
        dummy = before = ListNode(0, head)
        for _ in range(left - 1):
            assert before.next
            before = before.next
        first = node = before.next
        turned = None
        for _ in range(right - left + 1):
            assert node
            following = node.next
            node.next = turned
            turned, node = node, following
        assert first
        before.next, first.next = turned, node
        return dummy.next
