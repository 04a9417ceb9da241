"""Recursion

Write the definition as code: read the left subtree, read the right one, and
only then add the node's value. An empty tree adds nothing. All the calls share
one list, so that no value is copied from one list to another.

       6         left of 6     5 9 8
      ╱ ╲        right of 6    3
     8   3       the root      6
    ╱ ╲
   5   9

Time O(n), for n nodes: one visit each.
Space O(h), for height h, besides the result: the call stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def postorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []

        def visit(node: TreeNode | None) -> None:
            if node:
                visit(node.left)
                visit(node.right)
                values.append(node.val)

        visit(root)
        return values
