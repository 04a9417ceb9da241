"""Your answers match code that writes a node as soon as its left subtree is done.
What else must a node wait for?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def postorderTraversal(self, root: TreeNode | None) -> list[int]:
        if not root:
            return []
        return [*self.postorderTraversal(root.left), root.val, *self.postorderTraversal(root.right)]
