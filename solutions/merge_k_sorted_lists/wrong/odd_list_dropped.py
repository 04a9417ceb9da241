"""Your answers match code that loses the list that has no partner in a round of merging.
With three lists, what becomes of the third?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


def merge(a: ListNode | None, b: ListNode | None) -> ListNode | None:
    if not a or not b:
        return a or b
    if b.val < a.val:
        a, b = b, a
    a.next = merge(a.next, b)
    return a


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        while len(lists) > 1:
            lists = [merge(lists[i], lists[i + 1]) for i in range(0, len(lists) - 1, 2)]
        return lists[0] if lists else None
