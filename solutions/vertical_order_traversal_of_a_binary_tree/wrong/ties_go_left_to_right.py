"""Your answers match code that lists nodes in the same place from left to right.
What does the statement say should decide between them?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def verticalTraversal(self, root: TreeNode | None) -> list[list[int]]:
        columns: dict[int, list[int]] = {}
        queue = [(root, 0)]
        for node, column in queue:
            if node:
                columns.setdefault(column, []).append(node.val)
                queue += (node.left, column - 1), (node.right, column + 1)
        return [columns[column] for column in sorted(columns)]
