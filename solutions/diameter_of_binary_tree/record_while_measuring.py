"""Postorder depth-first search

A walk that finds the height of the root meets, at every node, the heights of
both its sides. Their sum is the longest path that has this node as its top,
and every path has some top. So record the largest sum on the way, and return
only the height, which is what the parent needs.

      6       node   left   right   records   returns
     ╱ ╲        4      0      0        0         1
    2   9       2      0      1        1         2
     ╲          9      0      0        0         1
      4         6      2      1        3         3

Time O(n), for n nodes: one visit each.
Space O(h), for height h: the call stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def diameterOfBinaryTree(self, root: TreeNode | None) -> int:
        best = 0

        def height(node: TreeNode | None) -> int:
            nonlocal best
            if not node:
                return 0
            left, right = height(node.left), height(node.right)
            best = max(best, left + right)
            return 1 + max(left, right)

        height(root)
        return best
