"""Your answers match code that keeps only one value for each row and column.
Where do a left child's right child and a right child's left child land?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def verticalTraversal(self, root: TreeNode | None) -> list[list[int]]:
        columns: dict[int, dict[int, int]] = {}
        queue = [(root, 0, 0)]
        for node, column, row in queue:
            if node:
                columns.setdefault(column, {})[row] = node.val
                queue += (node.left, column - 1, row + 1), (node.right, column + 1, row + 1)
        return [list(columns[column].values()) for column in sorted(columns)]
