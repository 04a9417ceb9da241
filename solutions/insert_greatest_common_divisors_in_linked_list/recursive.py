"""Recursion

Finish the list from the second node onwards, and then only the first gap is
left to fill. For the divisor, use Euclid's rule: whatever divides a and b also
divides a % b, and the other way round, so the pair can shrink until one of
them is 0.

Time O(n log m), for n nodes and values up to m: the pair halves every two
steps.
Space O(n): the call stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def insertGreatestCommonDivisors(self, head: ListNode | None) -> ListNode | None:
        def gcd(a: int, b: int) -> int:
            return gcd(b, a % b) if b else a

        if head and head.next:
            divisor = gcd(head.val, head.next.val)
            rest = self.insertGreatestCommonDivisors(head.next)
            head.next = ListNode(divisor, rest)
        return head
