"""Floyd's cycle detection

There is no need to remember the nodes passed. Start two pointers at the head: slow
takes one step a round, and fast takes two. With no cycle, fast reaches the end and
slow never catches it.

With a cycle, both end up inside it, and fast is then chasing slow from behind. Each
round, the gap from fast forward to slow shrinks by exactly one. So it must reach
zero: fast cannot jump over slow.

    6 → 1 → 8 → 4 → 9      round   1  2  3
            ↑       │      slow    1  8  4
            └───────┘      fast    8  9  4   they meet

Time O(n), for n nodes: they meet by the end of slow's first lap.
Space O(1): it keeps two pointers.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        slow = fast = head
        while slow and fast and fast.next:
            slow, fast = slow.next, fast.next.next
            if slow is fast:
                return True
        return False
