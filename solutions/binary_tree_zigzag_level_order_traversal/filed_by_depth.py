"""File each value by its depth

One walk is enough if each node is told its depth, and adds its value to that row.
The walk takes the left subtree before the right, so every row fills from left to
right, though not all at once. A new row is opened the first time that a depth is
reached. At the end, reverse every second row.

Time O(n), for n nodes: each is visited once, and moved at most once more.
Space O(n): the rows, and a call for each level.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def zigzagLevelOrder(self, root: TreeNode | None) -> list[list[int]]:
        rows: list[list[int]] = []

        def visit(node: TreeNode | None, depth: int) -> None:
            if not node:
                return
            if depth == len(rows):
                rows.append([])
            rows[depth].append(node.val)
            visit(node.left, depth + 1)
            visit(node.right, depth + 1)

        visit(root, 0)
        for row in rows[1::2]:
            row.reverse()
        return rows
