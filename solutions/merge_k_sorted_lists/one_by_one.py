"""Merge one list at a time

Two sorted lists merge in one pass: keep taking the smaller of their front nodes, and
when one list runs out, link on the rest of the other. Start with an empty result, and
merge each list into it in turn. merged is always the sorted whole of the lists so
far.

This needs no extra room, but it is no quicker than scanning all the heads. The result
keeps growing, and each merge may walk through all of it again.

Time O(n·k), for n nodes in k lists: each of k merges may pass over n nodes.
Space O(1): the nodes are relinked, not copied.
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
        merged = None
        for head in lists:
            merged = merge_two(merged, head)
        return merged
