"""Your answers match code that returns the node where its pass ended.
After the loop, what still points to the start of the chain?
"""

from math import gcd
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def insertGreatestCommonDivisors(self, head: ListNode | None) -> ListNode | None:
        while head and head.next:
            after = head.next
            head.next = ListNode(gcd(head.val, after.val), after)
            head = after
        return head
