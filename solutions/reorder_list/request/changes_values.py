"""This passes, but it moves values between nodes, and the statement asks you to change
only the links. If each node had to keep its value, which node would its next point
to?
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
        values = [node.val for node in nodes]
        for index, node in enumerate(nodes):
            node.val = values[index // 2] if index % 2 == 0 else values[-1 - index // 2]
