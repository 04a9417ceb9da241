"""Your answers match code that makes the new node but never links it in.
Which existing node points to it when you are done?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def insertIntoBST(self, root: TreeNode | None, val: int) -> TreeNode | None:
        if not root:
            return TreeNode(val)
        self.insertIntoBST(root.left if val < root.val else root.right, val)
        return root
