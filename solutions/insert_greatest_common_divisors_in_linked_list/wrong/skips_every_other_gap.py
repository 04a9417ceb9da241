"""Your answers match code that fills only every other gap.
Is the second node of one pair also a part of the next?
"""

from math import gcd
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def insertGreatestCommonDivisors(self, head: ListNode | None) -> ListNode | None:
        node = head
        while node and node.next:
            after = node.next
            node.next = ListNode(gcd(node.val, after.val), after)
            node = after.next
        return head
