"""A set of nodes

Walking one list again and again only asks whether a node is in it, which a set
answers at once. Put the nodes of A in a set, and walk B until you stand on one of
them. Nodes are hashed by identity, so equal values do no harm.

Time O(m + n), for lists of m and n nodes: each is walked once.
Space O(m): the set holds all of A.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> ListNode | None:
        in_a: set[ListNode] = set()
        node: ListNode | None = headA
        while node:
            in_a.add(node)
            node = node.next
        node = headB
        while node and node not in in_a:
            node = node.next
        return node
