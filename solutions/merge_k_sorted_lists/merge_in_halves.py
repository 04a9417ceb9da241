"""Merge each half of the lists, then merge the two results.

A node takes part in one merge at each of the log k levels.

Time O(n log k), space O(k), for k lists.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


def merge_two(one: ListNode | None, other: ListNode | None) -> ListNode | None:
    before_first = tail = ListNode()
    while one and other:
        if other.val < one.val:
            one, other = other, one
        tail.next = one
        tail, one = one, one.next
    tail.next = one or other
    return before_first.next


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        if len(lists) <= 1:
            return lists[0] if lists else None
        middle = len(lists) // 2
        return merge_two(
            self.mergeKLists(lists[:middle]),
            self.mergeKLists(lists[middle:]),
        )
