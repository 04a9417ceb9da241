"""Min-heap of heads

Each list is sorted, so the smallest node left is always at the front of one of them.
Taking it changes only that one front, so comparing all the others again is wasted work.
Keep the front nodes in heads, a min-heap, which adds an item or gives up its smallest
in logarithmic time.

Pop the smallest, link it after tail, the end of the result so far, and push the next
node of its list. The heap thus always holds the first unused node of each list. tail
starts at a spare node, before_first, and the answer is what follows that.

An entry is (value, index of its list, node). No two entries share an index, so that
settles ties, and Python never tries to compare nodes.

    lists   2 → 9     -3 → 5 → 12     5 → 7

    heap    -3 2 5    take -3, push 5
            2 5 5     take 2, push 9
            5 5 9     take 5, push 12, and so on

Time O(n log k), for n nodes in k lists: after O(k) to build the heap, each node is
popped once and pushed at most once.
Space O(k): one entry for each list. The nodes are relinked, not copied.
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
