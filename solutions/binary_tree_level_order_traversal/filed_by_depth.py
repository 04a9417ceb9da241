"""Depth-first search

The nodes need not be visited level by level, as long as each is filed in the
right row. So walk the tree once, pass each node its depth, and add its value
to levels[depth]. The first node to reach a new depth opens that row. The walk
finishes a left subtree before it starts the right one. Of any two nodes on one
level, it therefore meets the left one first, and each row fills in order.

Time O(n), for n nodes: each is visited once.
Space O(h), for a tree of height h: the call stack, with the output not
counted.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        levels: list[list[int]] = []

        def visit(node: TreeNode | None, depth: int) -> None:
            if not node:
                return
            if depth == len(levels):
                levels.append([])
            levels[depth].append(node.val)
            visit(node.left, depth + 1)
            visit(node.right, depth + 1)

        visit(root, 0)
        return levels
