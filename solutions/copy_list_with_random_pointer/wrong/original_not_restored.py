"""Your answers match code that weaves the copies into the original and does not put it back.
Where does the old head's next point when you return?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.random_lists import Node


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        node = head
        while node:
            node.next = Node(node.val, node.next)
            node = node.next.next
        node = head
        while node and node.next:
            node.next.random = node.random and node.random.next
            node = node.next.next
        copy = head and head.next
        while copy and copy.next:
            copy.next = copy.next.next
            copy = copy.next
        return head and head.next
