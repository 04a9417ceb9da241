"""Your answers match code that reverses the short group at the end too.
When do you find out that a group has fewer than k nodes?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        node, turned = head, None
        for _ in range(k):
            if node:
                node.next, turned, node = turned, node, node.next
        if head:
            head.next = self.reverseKGroup(node, k)
        return turned
