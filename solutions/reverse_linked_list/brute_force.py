"""Fetch the last node each time

The reversed list begins with the last node, then the last of those that are left,
and so on. So walk to the end of the old list, unhook its last node, and hang it on
tail, the end of the new list. Repeat until the old list is empty. old and new are
dummy nodes in front of the two lists. Each walk passes the same nodes as the one
before, and remembers none of them.

Time O(n²), for n nodes: there are n walks, of n/2 steps on average.
Space O(1): it keeps a few pointers and two dummy nodes.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        old = ListNode(0, head)
        new = tail = ListNode()
        while old.next:
            before, last = old, old.next
            while last.next:
                before, last = last, last.next
            before.next = None
            tail.next = last
            tail = last
        return new.next
