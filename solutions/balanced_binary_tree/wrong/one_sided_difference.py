"""Your answers match code that notices only a left side that is too high.
What is your difference when the right side is the higher one?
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
            if -1 in (left, right) or left - right > 1:
                return -1
            return 1 + max(left, right)

        return height(root) != -1
