"""Iterative pointer reversal

Each node must point at the one that came before it, so remembering that one node is
enough. Walk the list holding two fronts: previous starts the part already reversed,
and node starts the part not yet touched. Each step moves one node from the second
part to the first. Its old link is the only way to the rest, so save that as
following before turning it. When node is None, previous is the new head.

    None ← 6 ← 9        2 → 7 → None
               ↑        ↑
           previous    node

Time O(n), for n nodes: each link is turned once.
Space O(1): it keeps three pointers.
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
