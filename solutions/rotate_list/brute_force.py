"""One move at a time

Do as the statement says: walk to the last node, unhook it, and put it in front.
Two billion moves would never finish, but n moves leave the list as it was, so
k % n of them are enough. The waste is that each move walks the whole list again.

Time O(n²), for n nodes: up to n - 1 moves, each with a walk to the end.
Space O(1): a count and three pointers.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def rotateRight(self, head: ListNode | None, k: int) -> ListNode | None:
        if not head:
            return None
        length, node = 1, head
        while node.next:
            length, node = length + 1, node.next
        for _ in range(k % length):
            before = last = head
            while last.next:
                before, last = last, last.next
            before.next = None
            last.next = head
            head = last
        return head
