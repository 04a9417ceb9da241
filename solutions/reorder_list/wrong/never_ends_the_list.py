"""Your answers match code that leaves the new last node with its old link.
Where did that node point before you began, and where is that node now?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        left, right = 0, len(nodes) - 1
        while left < right:
            nodes[left].next = nodes[right]
            left += 1
            if left < right:
                nodes[right].next = nodes[left]
                right -= 1
