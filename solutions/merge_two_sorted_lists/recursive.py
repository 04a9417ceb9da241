"""Recursive merge

Each list is sorted, so the smallest node of all is one of the two front nodes, and
no sorting is needed to find it. That node goes first. What follows it is the merge
of everything else, which is the same problem with one node fewer. The code swaps
the lists when needed, so that list1 always has the smaller front. Once either list
is empty, the other is the answer as it stands.

Time O(m + n), for lists of m and n nodes: each call places one node.
Space O(m + n): the call stack grows by one call for each node placed.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def mergeTwoLists(self, list1: ListNode | None, list2: ListNode | None) -> ListNode | None:
        if not list1 or not list2:
            return list1 or list2
        if list2.val < list1.val:
            list1, list2 = list2, list1
        list1.next = self.mergeTwoLists(list1.next, list2)
        return list1
