"""Collect and sort

Rather than choose each node from among the heads, put every node in one Python list,
sort that by value, and link the nodes up in their new order. Linking from the back
gives each node its successor, and gives the last one None.

This is short, and quick in Python. But it holds all the nodes at once, and the idea
makes no use of the lists being sorted already. An interviewer will ask for an answer
that does.

Time O(n log n), for n nodes: the sort costs more than the two passes.
Space O(n): the Python list holds every node.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        nodes: list[ListNode] = []
        for node in lists:
            while node:
                nodes.append(node)
                node = node.next
        nodes.sort(key=lambda node: node.val)
        head = None
        for node in reversed(nodes):
            node.next = head
            head = node
        return head
