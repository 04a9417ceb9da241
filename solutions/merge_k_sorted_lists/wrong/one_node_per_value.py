"""Your answers match code that keeps only one node for each value.
Where does the second of two equal values go?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        node_of: dict[int, ListNode] = {}
        for node in lists:
            while node:
                node_of[node.val] = node
                node = node.next
        head = None
        for value in sorted(node_of, reverse=True):
            node_of[value].next = head
            head = node_of[value]
        return head
