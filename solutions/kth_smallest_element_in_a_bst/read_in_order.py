"""Recursive inorder traversal

Everything in a node's left subtree is smaller than it, and everything in its
right subtree is larger. So read the left subtree, then the node, then the
right subtree, and do the same within each. This is an inorder walk, and it
fills values from smallest to largest with no sorting. The value of rank k is
then at index k - 1. It still reads the whole tree, however small k is.

Time O(n), for n nodes: each is visited once.
Space O(n): the list holds every value, and the call stack is no larger.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        values: list[int] = []

        def read(node: TreeNode | None) -> None:
            if node:
                read(node.left)
                values.append(node.val)
                read(node.right)

        read(root)
        return values[k - 1]
