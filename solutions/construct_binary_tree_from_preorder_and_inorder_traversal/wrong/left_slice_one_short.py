"""Your answers match code that gives the left subtree one value too few from preorder.
If the left subtree has three nodes, which indices of preorder do they fill?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        if not preorder:
            return None
        middle = inorder.index(preorder[0])
        return TreeNode(
            preorder[0],
            self.buildTree(preorder[1:middle], inorder[:middle]),
            self.buildTree(preorder[middle + 1 :], inorder[middle + 1 :]),
        )
