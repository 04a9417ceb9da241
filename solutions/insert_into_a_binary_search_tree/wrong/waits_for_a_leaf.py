"""Your answers match code that attaches the new node only below a leaf.
Where does val go when the side that it needs is empty, but the other is not?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def insertIntoBST(self, root: TreeNode | None, val: int) -> TreeNode | None:
        if not root:
            return TreeNode(val)
        node: TreeNode | None = root
        while node and (node.left or node.right):
            node = node.left if val < node.val else node.right
        if node and val < node.val:
            node.left = TreeNode(val)
        elif node:
            node.right = TreeNode(val)
        return root
