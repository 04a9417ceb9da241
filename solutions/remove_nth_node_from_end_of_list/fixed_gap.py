"""Two pointers with a fixed gap

You need not know the length to measure from the end. Move leader n nodes ahead of
follower, then move both together, so that the gap stays n. When leader stands on
the last node, exactly n nodes come after follower. The first of those is the nth
from the end, so follower links past it. Both start on a dummy node in front of the
head, so that removing the head is no special case.

    n = 2        dummy → 7 → 3 → 9 → 4 → 8
    head start     f         l
    at the end                   f       l     link 9 to 8

Time O(L), for L nodes: each pointer walks the list at most once.
Space O(1): it keeps two pointers and the dummy.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        dummy = ListNode(0, head)
        leader = follower = dummy
        for _ in range(n):
            leader = leader.next  # type: ignore[assignment]
        while leader.next:
            leader = leader.next
            follower = follower.next  # type: ignore[assignment]
        follower.next = follower.next.next  # type: ignore[union-attr]
        return dummy.next
