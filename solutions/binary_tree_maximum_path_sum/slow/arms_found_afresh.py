"""Searches below every node for its best arms, which is O(n²) on one long branch."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def maxPathSum(self, root: TreeNode) -> int:
        def gain(node: TreeNode | None) -> int:
            if not node:
                return 0
            return max(0, node.val + max(gain(node.left), gain(node.right)))

        here = gain(root.left) + root.val + gain(root.right)
        return max([here, *(self.maxPathSum(child) for child in (root.left, root.right) if child)])
