"""Your answers match code that leaves a full group alone when it ends the list.
Does a group need a node after it in order to be full?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        after = head
        for _ in range(k):
            after = after and after.next
        if not after:
            return head
        turned = self.reverseKGroup(after, k)
        while head and head is not after:
            head.next, turned, head = turned, head, head.next
        return turned
