"""One walk: a follower sets off once the leader is n nodes ahead of the head.

It starts on a dummy node, so it ends just before the node to remove, even
when that is the head.

Time O(n), space O(1), where n is the number of nodes.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        dummy = follower = ListNode(0, head)
        leader = head
        for _ in range(n):
            assert leader
            leader = leader.next
        while leader and follower.next:
            leader, follower = leader.next, follower.next
        assert follower.next
        follower.next = follower.next.next
        return dummy.next
