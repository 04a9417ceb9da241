"""Your answers match code that visits the right child only when there is no left one.
After the left subtree is finished, what brings you back to the right?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def preorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []
        while root:
            values.append(root.val)
            root = root.left or root.right
        return values
