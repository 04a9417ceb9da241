"""Your answers match code that swaps the values of two children, but not the nodes.
What should happen to everything that hangs below them?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def invertTree(self, root: TreeNode | None) -> TreeNode | None:
        if root:
            if root.left and root.right:
                root.left.val, root.right.val = root.right.val, root.left.val
            self.invertTree(root.left)
            self.invertTree(root.right)
        return root
