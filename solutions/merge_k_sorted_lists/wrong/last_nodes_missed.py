"""Your answers match code that leaves out the last node of every list.
Does your walk along a list stop at its last node, or after it?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        values: list[int] = []
        for node in lists:
            while node and node.next:
                values.append(node.val)
                node = node.next
        head = None
        for value in sorted(values, reverse=True):
            head = ListNode(value, head)
        return head
