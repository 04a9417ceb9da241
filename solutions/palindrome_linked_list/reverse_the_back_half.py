"""Reverse the back half

The copy is there only so that the back half can be read backwards, and turning its
links round does that with no extra room. A pointer that takes one step a round is
at the middle when one that takes two reaches the end. Reverse from there, and then
walk in from both ends until the reversed half runs out. If the length is odd, both
walks end on the middle node, which matches itself.

    4 → 0 → 7 → 0 → 4    becomes    4 → 0 → 7 ← 0 ← 4

Time O(n), for n nodes: three passes of n/2 rounds each.
Space O(1): only links change.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def isPalindrome(self, head: ListNode | None) -> bool:
        slow = fast = head
        while slow and fast and fast.next:
            slow, fast = slow.next, fast.next.next
        back = None
        while slow:
            following, slow.next = slow.next, back
            back, slow = slow, following
        while head and back:
            if head.val != back.val:
                return False
            head, back = head.next, back.next
        return True
