"""Slow and fast pointers

Let one pointer do the measuring for another. fast takes two links for each one
that slow takes, so when fast has covered the list, slow has covered half. With
an odd count, fast stops on the last node. With an even count it steps just
past the end, which carries slow to the later middle.

    8 → 3 → 6 → 2 → None
    sf
        s   f
            s       f

Time O(n), for n nodes: n/2 rounds.
Space O(1): two pointers.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def middleNode(self, head: ListNode | None) -> ListNode | None:
        slow = fast = head
        while slow and fast and fast.next:
            slow = slow.next
            fast = fast.next.next
        return slow
