"""Your answers match code that fills the gap with the value of the right child.
Is that value smaller than everything that stays on the right?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def deleteNode(self, root: TreeNode | None, key: int) -> TreeNode | None:
        if not root:
            return None
        if key < root.val:
            root.left = self.deleteNode(root.left, key)
        elif key > root.val:
            root.right = self.deleteNode(root.right, key)
        elif not root.left or not root.right:
            return root.left or root.right
        else:
            root.val = root.right.val
            root.right = self.deleteNode(root.right, root.val)
        return root
