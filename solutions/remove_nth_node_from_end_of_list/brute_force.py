"""Copy to an array

A linked list cannot be read from its end, but an array can. So copy the values into
one, where the nth from the end is values[-n], and delete that item. Then build a
new list from the last value to the first, putting each new node in front of the
others. It is simple, but it remakes every node in order to remove one.

Time O(L), for L nodes: one pass to copy, and one to rebuild.
Space O(L): the array holds every value, and the nodes are made afresh.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        del values[-n]
        rebuilt = None
        for value in reversed(values):
            rebuilt = ListNode(value, rebuilt)
        return rebuilt
