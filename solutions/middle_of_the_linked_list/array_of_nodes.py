"""Copy into an array

A linked list has no indices, but an array does. Collect the nodes, and take
the one at half the length, rounded down. With indices from 0, that is the
exact middle of an odd count, and the later middle of an even one.

Time O(n), for n nodes: one pass.
Space O(n): the array.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def middleNode(self, head: ListNode | None) -> ListNode | None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        return nodes[len(nodes) // 2]
