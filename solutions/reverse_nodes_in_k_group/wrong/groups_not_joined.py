"""Your answers match code that does not link one group to the new front of the next.
After the second group is reversed, which of its nodes does the first group point at?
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
        self.reverseKGroup(after, k)
        turned = after
        while head and head is not after:
            head.next, turned, head = turned, head, head.next
        return turned
