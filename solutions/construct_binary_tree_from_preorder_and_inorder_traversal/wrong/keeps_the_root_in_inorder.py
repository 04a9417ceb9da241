"""Your answers match code that leaves the root in the right subtree's part of inorder.
Do the two lists that you pass to the right hold the same values?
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
            self.buildTree(preorder[1 : middle + 1], inorder[:middle]),
            self.buildTree(preorder[middle + 1 :], inorder[middle:]),
        )
