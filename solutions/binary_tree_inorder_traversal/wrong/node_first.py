"""Your answers match code that writes a node before its left subtree.
Which value should open the list when the root has a left child?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def inorderTraversal(self, root: TreeNode | None) -> list[int]:
        if not root:
            return []
        return [root.val, *self.inorderTraversal(root.left), *self.inorderTraversal(root.right)]
