"""Your answers match code that treats the mark for an unbalanced subtree as a height.
What does a parent do with a -1 that comes up from below?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        def height(node: TreeNode | None) -> int:
            if not node:
                return 0
            left, right = height(node.left), height(node.right)
            return -1 if abs(left - right) > 1 else 1 + max(left, right)

        return height(root) != -1
