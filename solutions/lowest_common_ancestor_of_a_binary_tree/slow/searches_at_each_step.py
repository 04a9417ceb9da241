"""Searches the subtree again at every step down, which is O(n²) on one long branch."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        def holds(node: TreeNode | None, goal: TreeNode) -> bool:
            if not node:
                return False
            left, right = holds(node.left, goal), holds(node.right, goal)
            return node.val == goal.val or left or right

        for child in (root.left, root.right):
            if child and holds(child, p) and holds(child, q):
                return self.lowestCommonAncestor(child, p, q)
        return root
