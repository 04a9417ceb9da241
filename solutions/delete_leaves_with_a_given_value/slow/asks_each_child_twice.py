"""Asks about a subtree again after it has had the answer, so the work doubles at each level."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def removeLeafNodes(self, root: TreeNode | None, target: int) -> TreeNode | None:
        def all_goes(node: TreeNode | None) -> bool:
            if not node:
                return True
            if all_goes(node.left):
                node.left = None
            if all_goes(node.right):
                node.right = None
            return all_goes(node.left) and all_goes(node.right) and node.val == target

        return None if all_goes(root) else root
