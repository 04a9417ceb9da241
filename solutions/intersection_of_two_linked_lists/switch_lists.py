"""Switch lists at the end

Pointers that walk in step miss each other only because the lists differ in length.
So let one walk A and then B, and the other B and then A. These routes are equally
long, and both end in the shared nodes, so the pointers reach the first of those
together. If nothing is shared, they reach the final None together.

    9 3 6 2 . 5 7 3 6 2
    5 7 3 6 2 . 9 3 6 2
                    ↑ the same node

Time O(m + n), for lists of m and n nodes: each pointer walks both at most once.
Space O(1): two pointers.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> ListNode | None:
        a: ListNode | None = headA
        b: ListNode | None = headB
        while a is not b:
            a = a.next if a else headB
            b = b.next if b else headA
        return a
