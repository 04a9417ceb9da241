"""Your answers match code that links only the two children of one parent.
What lies to the right of a right child?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.next_trees import Node


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        if root and root.left:
            root.left.next = root.right
            self.connect(root.left)
            self.connect(root.right)
        return root
