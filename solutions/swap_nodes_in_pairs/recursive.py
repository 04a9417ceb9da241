"""Swap one pair, and recurse

What follows the first pair is a shorter list with the same task. Let a call deal
with that and return its new head. Then the old first node leads into that result,
and the old second node goes in front. A list of fewer than two nodes is already
right.

Time O(n), for n nodes: one call for each pair.
Space O(n): the calls go n/2 deep.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def swapPairs(self, head: ListNode | None) -> ListNode | None:
        if not head or not head.next:
            return head
        second = head.next
        head.next = self.swapPairs(second.next)
        second.next = head
        return second
