"""Recursion on slices

The first value of preorder is the root. Scan inorder for it: the values before
it make up the left subtree, and those after it the right. Call the number
before it on_left. In preorder the root is followed by its whole left subtree,
so the next on_left values belong to the left, and the rest to the right. Each
side now has its own two lists, and is built in the same way. The scans and the
copies are the waste.

Time O(n²), for n nodes: on one long branch, each call scans and copies nearly
all that is left.
Space O(n²): on such a branch, n calls hold their slices at once.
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
