"""Recursion

Look k nodes ahead. If the list ends first, it stays as it is. Otherwise let a
call finish everything after this group. Then push this group's nodes, one by
one, on the front of that finished part, which reverses them and joins them to
it in one go.

Time O(n), for n nodes: each is passed once and moved once.
Space O(n/k): one call for each group.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        after = head
        for _ in range(k):
            if not after:
                return head
            after = after.next
        turned = self.reverseKGroup(after, k)
        while head and head is not after:
            following = head.next
            head.next = turned
            turned, head = head, following
        return turned
