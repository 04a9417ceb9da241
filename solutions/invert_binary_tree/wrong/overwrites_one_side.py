"""Your answers match code that overwrites one child before it has been moved.
What does the second half of your swap read?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def invertTree(self, root: TreeNode | None) -> TreeNode | None:
        if root:
            root.left = self.invertTree(root.right)
            root.right = self.invertTree(root.left)
        return root
