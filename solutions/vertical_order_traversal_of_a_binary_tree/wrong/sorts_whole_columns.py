"""Your answers match code that sorts each column by value alone.
Which comes first, a large value or a small one in a lower row?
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
        return [sorted(columns[column]) for column in sorted(columns)]
