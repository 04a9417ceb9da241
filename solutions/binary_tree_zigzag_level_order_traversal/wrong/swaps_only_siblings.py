"""Your answers match code that changes direction by taking the right child before the left.
Does that change the order of two nodes with different parents?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def zigzagLevelOrder(self, root: TreeNode | None) -> list[list[int]]:
        rows = []
        level = [root] if root else []
        while level:
            rows.append([node.val for node in level])
            step = -1 if len(rows) % 2 else 1
            level = [child for node in level for child in (node.left, node.right)[::step] if child]
        return rows
