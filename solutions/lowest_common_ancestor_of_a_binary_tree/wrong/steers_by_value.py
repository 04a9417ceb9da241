"""Your answers match code that chooses a side by comparing values.
Does anything in this statement say that smaller values are on the left?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        if root.left and max(p.val, q.val) < root.val:
            return self.lowestCommonAncestor(root.left, p, q)
        if root.right and min(p.val, q.val) > root.val:
            return self.lowestCommonAncestor(root.right, p, q)
        return root
