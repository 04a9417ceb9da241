"""Your answers match code that looks for the first node with the middle value.
Could an earlier node hold the same value?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def middleNode(self, head: ListNode | None) -> ListNode | None:
        values, node = [], head
        while node:
            values.append(node.val)
            node = node.next
        while head and head.val != values[len(values) // 2]:
            head = head.next
        return head
