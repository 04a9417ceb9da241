"""Put the nodes in a deque, and relink them as they come off alternate ends.

Time O(n), space O(n).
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
