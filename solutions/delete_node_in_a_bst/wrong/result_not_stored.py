"""Your answers match code that ignores the subtree that comes back from a call on a child.
When that child is the node to go, what changes its parent's link?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def deleteNode(self, root: TreeNode | None, key: int) -> TreeNode | None:
        if not root:
            return None
        if key != root.val:
            self.deleteNode(root.left if key < root.val else root.right, key)
        elif not root.left or not root.right:
            return root.left or root.right
        else:
            successor = root.right
            while successor.left:
                successor = successor.left
            root.val = successor.val
            root.right = self.deleteNode(root.right, root.val)
        return root
