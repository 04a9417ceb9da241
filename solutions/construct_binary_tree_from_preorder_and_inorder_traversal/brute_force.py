"""Find the root by scanning, and give each side its own slice of both lists.

Time O(n²), space O(n²).
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        if not preorder:
            return None
        value, *rest = preorder
        on_left = inorder.index(value)
        return TreeNode(
            value,
            self.buildTree(rest[:on_left], inorder[:on_left]),
            self.buildTree(rest[on_left:], inorder[on_left + 1 :]),
        )
