"""Your answers match code that never answers less than 0.
Which path has that sum when every value is negative?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        self.best = 0
        self.arm(root)
        return self.best

    def arm(self, node: TreeNode | None) -> int:
        if not node:
            return 0
        left, right = self.arm(node.left), self.arm(node.right)
        self.best = max(self.best, left + node.val + right)
        return max(0, node.val + left, node.val + right)
