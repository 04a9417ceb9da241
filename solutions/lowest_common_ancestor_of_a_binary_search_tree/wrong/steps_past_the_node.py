"""Your answers match code that goes on downwards after it has reached p or q.
Can anything below p have p in its subtree?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        if root.left and max(p.val, q.val) <= root.val:
            return self.lowestCommonAncestor(root.left, p, q)
        if root.right and min(p.val, q.val) >= root.val:
            return self.lowestCommonAncestor(root.right, p, q)
        return root
