"""Your answers match code that takes the longest path to pass through the root.
What if one side of the root is empty, and the other forks into two long branches?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def diameterOfBinaryTree(self, root: TreeNode | None) -> int:
        def height(node: TreeNode | None) -> int:
            return 1 + max(height(node.left), height(node.right)) if node else 0

        return height(root.left) + height(root.right) if root else 0
