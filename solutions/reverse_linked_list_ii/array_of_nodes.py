"""Copy into an array

With the nodes in an array, the stretch is a slice that can be reversed
directly. Positions count from 1, so it starts at index left - 1. Then link
each node to the one after it in the array, and end the last with None.

Time O(n), for n nodes: two passes.
Space O(n): the array.
"""

from itertools import pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reverseBetween(self, head: ListNode | None, left: int, right: int) -> ListNode | None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        nodes[left - 1 : right] = reversed(nodes[left - 1 : right])
        for node, following in pairwise(nodes):
            node.next = following
        nodes[-1].next = None
        return nodes[0]
