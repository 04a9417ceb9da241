"""Your answers match code that compares heights at the root alone.
Can two equally high subtrees be lopsided inside?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        def height(node: TreeNode | None) -> int:
            return 1 + max(height(node.left), height(node.right)) if node else 0

        return not root or abs(height(root.left) - height(root.right)) <= 1
