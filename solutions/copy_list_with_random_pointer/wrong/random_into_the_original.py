"""Your answers match code that gives a new node the random link of the old one.
Which chain is the node at the end of that link in?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.random_lists import Node


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        if not head:
            return None
        return Node(head.val, self.copyRandomList(head.next), head.random)
