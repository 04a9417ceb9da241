"""Array of nodes

Links are awkward to change while you are following them, so first put the nodes in
an array. There a swap is one assignment, and nothing can be lost. Then build the
chain again from the back, pointing each node at the one that now follows it. The
last node gets None, which clears its old link.

Time O(n), for n nodes: three passes.
Space O(n): the array holds every node.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def swapPairs(self, head: ListNode | None) -> ListNode | None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        for i in range(1, len(nodes), 2):
            nodes[i - 1], nodes[i] = nodes[i], nodes[i - 1]
        rest = None
        for node in reversed(nodes):
            node.next = rest
            rest = node
        return rest
