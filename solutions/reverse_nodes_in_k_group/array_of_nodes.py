"""Copy into an array

With the nodes in an array, each group is a slice. Reverse every slice that has
a full k nodes. Then link each node to the one after it in the array, and end
the last with None.

Time O(n), for n nodes: three passes.
Space O(n): the array.
"""

from itertools import pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        for stop in range(k, len(nodes) + 1, k):
            nodes[stop - k : stop] = reversed(nodes[stop - k : stop])
        for node, following in pairwise(nodes):
            node.next = following
        nodes[-1].next = None
        return nodes[0]
