"""Your answers match code that fills the columns from the whole left subtree before the right.
Can a node from the left lie below one from the right, in the same column?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def verticalOrder(self, root: TreeNode | None) -> list[list[int]]:
        columns: dict[int, list[int]] = {}

        def visit(node: TreeNode | None, column: int) -> None:
            if node:
                columns.setdefault(column, []).append(node.val)
                visit(node.left, column - 1)
                visit(node.right, column + 1)

        visit(root, 0)
        return [columns[column] for column in sorted(columns)]
