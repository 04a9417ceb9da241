"""Recursion

Write the definition as code: read the left subtree, add the node's value, and
read the right subtree. An empty tree adds nothing. All the calls share one
list, which saves joining lists and copying their values again at every level.

       6         left of 6     5 8 9
      ╱ ╲        the root      6
     8   3       right of 6    3
    ╱ ╲
   5   9

Time O(n), for n nodes: one visit each.
Space O(h), for height h, besides the result: the call stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def inorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []

        def visit(node: TreeNode | None) -> None:
            if node:
                visit(node.left)
                values.append(node.val)
                visit(node.right)

        visit(root)
        return values
