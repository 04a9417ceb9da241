"""Try every divisor

For each pair of neighbours, count down from the smaller value. The first
number that divides both is the greatest, and 1 always does. Link a new node in
between, and move on to the second of the pair. Nearly all of the numbers that
are tried divide neither value.

Time O(n·m), for n nodes and values up to m: up to m tries for each pair.
Space O(1), besides the new nodes: a few variables.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def insertGreatestCommonDivisors(self, head: ListNode | None) -> ListNode | None:
        node = head
        while node and node.next:
            after = node.next
            divisor = min(node.val, after.val)
            while node.val % divisor or after.val % divisor:
                divisor -= 1
            node.next = ListNode(divisor, after)
            node = after
        return head
