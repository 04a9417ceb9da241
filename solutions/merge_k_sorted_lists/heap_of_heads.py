"""A heap holds the front node of each list, and hands out the smallest.

The list's index settles ties, so that nodes are never compared.

Time O(n log k), space O(k), for k lists.
"""

from heapq import heapify, heappop, heappush
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        heads = [(node.val, i, node) for i, node in enumerate(lists) if node]
        heapify(heads)
        before_first = tail = ListNode()
        while heads:
            _, index, node = heappop(heads)
            tail.next = node
            tail = node
            if node.next:
                heappush(heads, (node.next.val, index, node.next))
        return before_first.next
