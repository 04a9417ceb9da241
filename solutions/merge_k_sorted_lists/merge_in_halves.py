"""Divide and conquer

Two sorted lists merge in one pass, by always taking the smaller front node. Merging
the lists into one result in turn would walk over the early nodes again and again. So
pair them off, as in a knockout tournament: merged(low, high) merges each half of that
range of lists, and then merges the two results. Each round halves the number of
lists, and a node takes part in one merge a round. This is merge sort, starting from
lists that are already sorted.

    [2 9]   [3 5]     [1 7]   [4]
       [2 3 5 9]       [1 4 7]        each node is merged once
           [1 2 3 4 5 7 9]            and once more

Time O(n log k), for n nodes in k lists: there are log k rounds over at most n nodes,
in about 2k calls.
Space O(log k): the recursion is that deep. The nodes are relinked, not copied.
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
        def merged(low: int, high: int) -> ListNode | None:
            if low == high:
                return lists[low]
            middle = (low + high) // 2
            return merge_two(merged(low, middle), merged(middle + 1, high))

        return merged(0, len(lists) - 1) if lists else None
