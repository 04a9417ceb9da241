"""Recursion

Write the definition as code: add the node's value, read the left subtree, and
then read the right one. An empty tree adds nothing. While the left side is
being read, the waiting call remembers that the right side is still to come.

Time O(n), for n nodes: one visit each.
Space O(h), for height h, besides the result: the call stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def preorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []

        def visit(node: TreeNode | None) -> None:
            if node:
                values.append(node.val)
                visit(node.left)
                visit(node.right)

        visit(root)
        return values
