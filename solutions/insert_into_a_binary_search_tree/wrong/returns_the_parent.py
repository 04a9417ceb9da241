"""Your answers match code that returns the node where its walk down ended.
Does the variable that you return still hold the top of the tree?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def insertIntoBST(self, root: TreeNode | None, val: int) -> TreeNode | None:
        if not root:
            return TreeNode(val)
        while child := root.left if val < root.val else root.right:
            root = child
        if val < root.val:
            root.left = TreeNode(val)
        else:
            root.right = TreeNode(val)
        return root
