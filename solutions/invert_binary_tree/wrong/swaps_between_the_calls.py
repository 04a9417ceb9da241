"""Your answers match code that mirrors one subtree twice and the other not at all.
After the swap, which subtree is on the right?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def invertTree(self, root: TreeNode | None) -> TreeNode | None:
        if root:
            self.invertTree(root.left)
            root.left, root.right = root.right, root.left
            self.invertTree(root.right)
        return root
