"""Your answers match code that loses the nodes after the stretch.
What should the node that was at position left point to in the end?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reverseBetween(self, head: ListNode | None, left: int, right: int) -> ListNode | None:
        dummy = before = ListNode(0, head)
        for _ in range(left - 1):
            assert before.next
            before = before.next
        node, turned = before.next, None
        for _ in range(right - left + 1):
            assert node
            node.next, turned, node = turned, node, node.next
        before.next = turned
        return dummy.next
