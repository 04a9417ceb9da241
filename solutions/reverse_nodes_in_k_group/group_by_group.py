"""Iteration, group by group

before is the last node that is in its final place. It starts as dummy, a spare node put
ahead of the head, so that the first group is like any other. Look k nodes ahead to find
after, the node that follows the group. If fewer than k are left, stop: the answer is
dummy.next.

Grow a chain, turned, that starts as after. Put each of the group's nodes on its front
in turn, which reverses them with their far end already joined. Then link before to the
new front. The old first node is now the group's last, so it is the next before.

    dummy → 7 → 3 → 9 → 4 → 8      k = 2, and before is dummy
    dummy → 3 → 7 → 9 → 4 → 8      before is 7
    dummy → 3 → 7 → 4 → 9 → 8      before is 9, and 8 is left over

Time O(n), for n nodes: each is passed once and moved once.
Space O(1): a few pointers.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        dummy = before = ListNode(0, head)
        while first := before.next:
            after: ListNode | None = first
            for _ in range(k):
                if not after:
                    return dummy.next
                after = after.next
            turned = after
            node: ListNode | None = first
            for _ in range(k):
                assert node
                following = node.next
                node.next = turned
                turned, node = node, following
            before.next = turned
            before = first
        return dummy.next
