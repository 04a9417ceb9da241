"""Your answers match code that orders nodes in the same place by their values.
What does your sort compare when the row and the column are both equal?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def verticalOrder(self, root: TreeNode | None) -> list[list[int]]:
        columns: dict[int, list[tuple[int, int]]] = {}

        def visit(node: TreeNode | None, column: int, row: int) -> None:
            if node:
                columns.setdefault(column, []).append((row, node.val))
                visit(node.left, column - 1, row + 1)
                visit(node.right, column + 1, row + 1)

        visit(root, 0, 0)
        return [[value for _, value in sorted(columns[column])] for column in sorted(columns)]
