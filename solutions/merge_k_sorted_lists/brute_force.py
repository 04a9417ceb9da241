"""Look at the head of every list to choose each node.

Time O(n·k), space O(k), for k lists.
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
