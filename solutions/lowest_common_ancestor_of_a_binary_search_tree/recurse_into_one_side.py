"""Recursive descent

In a search tree, a comparison tells you which side of a node a value is on, so
no subtree has to be searched. If p and q are both smaller than root, its left
subtree holds both, and has a deeper answer. If both are larger, the same goes
for the right. Otherwise they are on opposite sides, or one of them is root
itself. Then no child's subtree holds both, and root is the answer.

Time O(h), for a tree of height h: each call goes one level down.
Space O(h): Python keeps every call on the stack, even one that is returned at
once.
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
