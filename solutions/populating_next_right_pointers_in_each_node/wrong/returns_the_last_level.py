"""Your answers match code that returns the first node of the last level.
Where does the variable that you return point, once the loops have ended?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.next_trees import Node


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        first = root
        while first and first.left:
            node: Node | None = first
            while node and node.left and node.right:
                node.left.next = node.right
                if node.next:
                    node.right.next = node.next.left
                node = node.next
            first = first.left
        return first
