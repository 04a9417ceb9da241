"""Close the ring, and cut it

An array is not needed to reach just two nodes. One walk finds the tail and the
length n. Linking the tail to the head makes a ring, and every rotation is that ring
cut open somewhere. The last k % n nodes go to the front, so the new tail is
n - k % n steps on from the old one. When k % n is 0 that is a full lap, and the
ring is cut where it was joined.

Time O(n), for n nodes: at most two laps.
Space O(1): a count and two pointers.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def rotateRight(self, head: ListNode | None, k: int) -> ListNode | None:
        if not head:
            return None
        length, tail = 1, head
        while tail.next:
            length, tail = length + 1, tail.next
        tail.next = head
        for _ in range(length - k % length):
            assert tail.next
            tail = tail.next
        new_head, tail.next = tail.next, None
        return new_head
