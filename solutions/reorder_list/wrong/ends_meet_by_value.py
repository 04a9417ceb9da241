"""Your answers match code that stops when its two ends hold the same value.
Does that show that they have reached the same node?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        stack = []
        node = head
        while node:
            stack.append(node)
            node = node.next
        while head:
            last = stack.pop()
            if last.val == head.val:
                head.next = None
            elif last is head.next:
                last.next = None
                return
            else:
                last.next, head.next = head.next, last
                head = last
            head = head.next
