"""Your answers match code that looks only for divisors below the smaller value.
What is the greatest number that divides both 7 and 21?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def insertGreatestCommonDivisors(self, head: ListNode | None) -> ListNode | None:
        node = head
        while node and node.next:
            after = node.next
            tries = range(min(node.val, after.val) - 1, 0, -1)
            divisor = next((d for d in tries if node.val % d == after.val % d == 0), 1)
            node.next = ListNode(divisor, after)
            node = after
        return head
