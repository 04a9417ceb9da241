"""Deque of nodes

The hard part is reaching the back of the list, and walking there for each node
costs O(n) every time. So walk once, and put the nodes in a deque, which gives up
either end in O(1). Then take from the front and the back by turns. waiting holds
the nodes not yet placed, and tail is the last one placed. The final node still has
its old link, which must be cleared or the list would go round for ever.

Time O(n), for n nodes: each enters and leaves the deque once.
Space O(n): the deque holds every node.
"""

from collections import deque
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        waiting: deque[ListNode] = deque()
        while head:
            waiting.append(head)
            head = head.next
        tail = waiting.popleft()
        from_back = True
        while waiting:
            tail.next = waiting.pop() if from_back else waiting.popleft()
            tail, from_back = tail.next, not from_back
        tail.next = None
