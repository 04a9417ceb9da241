"""Your answers match code that reads every level from left to right.
What tells you that a row should go the other way, and does it ever change?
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
            level = [child for node in level for child in (node.left, node.right) if child]
        return rows
