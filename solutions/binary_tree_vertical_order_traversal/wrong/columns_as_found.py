"""Your answers match code that lists the columns in the order in which it found them.
Is the root's column always the leftmost?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def verticalOrder(self, root: TreeNode | None) -> list[list[int]]:
        columns: dict[int, list[int]] = {}
        queue = [(root, 0)]
        for node, column in queue:
            if node:
                columns.setdefault(column, []).append(node.val)
                queue += (node.left, column - 1), (node.right, column + 1)
        return list(columns.values())
