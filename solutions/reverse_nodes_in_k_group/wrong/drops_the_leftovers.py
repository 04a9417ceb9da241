"""Your answers match code that drops the nodes that do not fill a group.
What should the last full group lead into?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        after = head
        for _ in range(k):
            if not after:
                return None
            after = after.next
        turned = self.reverseKGroup(after, k)
        while head and head is not after:
            head.next, turned, head = turned, head, head.next
        return turned
