"""Solves each subtree for its parent and again for its grandparent, so the repeats multiply."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def rob(self, root: TreeNode | None) -> int:
        if not root:
            return 0
        robbed = root.val
        for child in (root.left, root.right):
            if child:
                robbed += self.rob(child.left) + self.rob(child.right)
        return max(robbed, self.rob(root.left) + self.rob(root.right))
