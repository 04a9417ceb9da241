"""If one subtree holds both nodes, the answer is in it. If not, it is here.

Time O(h), space O(h), where h is the height.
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
