"""Recursion

A list of one node or none is its own reverse. Otherwise, let a recursive call
reverse everything after the head. All that remains is to hang the head on the end
of that. There is no need to search for the end: it is the old second node, and
head.next still points at it. So point that node back at the head, and clear the
head's own link. new_head, the old last node, is passed up unchanged.

    after the call   1 → 2 ← 3 ← 4
    after the turn   1 ← 2 ← 3 ← 4

Time O(n), for n nodes: one call for each, with constant work.
Space O(n): all the calls are on the stack at once.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        if not head or not head.next:
            return head
        new_head = self.reverseList(head.next)
        head.next.next = head
        head.next = None
        return new_head
