"""Your answers match code that takes p to be smaller than q.
Which way do you turn when p is on the right of a node and q is on its left?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        if root.left and q.val < root.val:
            return self.lowestCommonAncestor(root.left, p, q)
        if root.right and p.val > root.val:
            return self.lowestCommonAncestor(root.right, p, q)
        return root
