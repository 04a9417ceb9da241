"""Your answers match code that cuts the successor off as if it were a leaf.
It has no left child, but what may hang on its right?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def deleteNode(self, root: TreeNode | None, key: int) -> TreeNode | None:
        def without_leftmost(node: TreeNode) -> tuple[TreeNode | None, int]:
            if not node.left:
                return None, node.val
            node.left, least = without_leftmost(node.left)
            return node, least

        if not root:
            return None
        if key < root.val:
            root.left = self.deleteNode(root.left, key)
        elif key > root.val:
            root.right = self.deleteNode(root.right, key)
        elif not root.left or not root.right:
            return root.left or root.right
        else:
            root.right, root.val = without_leftmost(root.right)
        return root
