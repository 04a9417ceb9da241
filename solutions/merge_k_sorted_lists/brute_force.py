"""Scan all the heads

Each list is sorted, so the smallest node left is always at the front of one of them.
heads holds those front nodes. Find the smallest by looking at them all, link it after
tail, and let its successor take its place. before_first is a dummy node, so the first
link needs no special case. The waste is that each round changes only one head, yet
all of them are compared again.

Time O(n·k), for n nodes in k lists: choosing a node looks at up to k heads.
Space O(k): one head for each list. The nodes are relinked, not copied.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        heads = [node for node in lists if node]
        before_first = tail = ListNode()
        while heads:
            smallest = min(heads, key=lambda node: node.val)
            heads.remove(smallest)
            if smallest.next:
                heads.append(smallest.next)
            tail.next = smallest
            tail = smallest
        return before_first.next
