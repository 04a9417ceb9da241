"""Your answers match code that links two nodes only if they share a parent or a grandparent.
On the fourth level, how are the two middle nodes related?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.next_trees import Node


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        if root and root.left and root.right:
            root.left.next = root.right
            if root.left.right:
                root.left.right.next = root.right.left
            self.connect(root.left)
            self.connect(root.right)
        return root
