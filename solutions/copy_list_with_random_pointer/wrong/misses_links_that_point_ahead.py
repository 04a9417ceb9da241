"""Your answers match code that sets a random link only if its target has been copied already.
What happens to a link that points further along the chain?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.random_lists import Node


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        copies: dict[Node | None, Node] = {}
        dummy = tail = Node(0)
        while head:
            tail.next = copies[head] = Node(head.val)
            tail = tail.next
            tail.random = copies.get(head.random)
            head = head.next
        return dummy.next
