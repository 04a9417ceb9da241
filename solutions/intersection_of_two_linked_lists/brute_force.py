"""Try every pair

The answer is the first node of A that is also in B. So take the nodes of A in order,
and for each, walk the whole of B to look for that very node. It needs no memory,
but B is walked again for every node of A.

Time O(mn), for lists of m and n nodes: every pair may be compared.
Space O(1): two pointers.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> ListNode | None:
        a: ListNode | None = headA
        while a:
            b: ListNode | None = headB
            while b:
                if a is b:
                    return a
                b = b.next
            a = a.next
        return None
