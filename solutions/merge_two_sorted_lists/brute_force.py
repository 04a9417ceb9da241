"""Collect and sort

Forget that the lists are sorted. Copy every value from both into one array, sort
it, and build a new list. A node is easiest to add at the front, so the values are
taken from largest to smallest, and head is always the smallest placed so far. This
is right for any two lists, which is the sign that it wastes the order it was given.

Time O(k log k), for k nodes in both lists together: the sort costs the most.
Space O(k): the array holds every value, and every node is made afresh.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def mergeTwoLists(self, list1: ListNode | None, list2: ListNode | None) -> ListNode | None:
        values = []
        for node in (list1, list2):
            while node:
                values.append(node.val)
                node = node.next
        head = None
        for value in sorted(values, reverse=True):
            head = ListNode(value, head)
        return head
