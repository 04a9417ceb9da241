"""One pass with Euclid's algorithm

Taking b away from a does not change which numbers divide both. So replace a
with a % b, swap, and repeat until b is 0, when a is the answer. That is what
math.gcd gives, too. Make the new node point at the second of the pair, link
the first to it, and jump over it.

    (12, 20) → (20, 12) → (12, 8) → (8, 4) → (4, 0)

    12 → 20     becomes     12 → 4 → 20

Time O(n log m), for n nodes and values up to m: the pair halves every two
steps.
Space O(1), besides the new nodes: a few variables.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def insertGreatestCommonDivisors(self, head: ListNode | None) -> ListNode | None:
        def gcd(a: int, b: int) -> int:
            while b:
                a, b = b, a % b
            return a

        node = head
        while node and node.next:
            after = node.next
            node.next = ListNode(gcd(node.val, after.val), after)
            node = after
        return head
