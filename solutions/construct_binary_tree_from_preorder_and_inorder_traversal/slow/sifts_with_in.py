"""Sorts the values into sides by searching a list for each, which is O(n³) on one long branch."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        if not preorder:
            return None
        middle = inorder.index(preorder[0])
        left, right = inorder[:middle], inorder[middle + 1 :]
        return TreeNode(
            preorder[0],
            self.buildTree([value for value in preorder if value in left], left),
            self.buildTree([value for value in preorder if value in right], right),
        )
