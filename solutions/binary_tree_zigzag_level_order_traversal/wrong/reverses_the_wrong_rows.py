"""Your answers match code that reverses the first, third and fifth levels.
Which way is the level just below the root read?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def zigzagLevelOrder(self, root: TreeNode | None) -> list[list[int]]:
        rows: list[list[int]] = []
        level = [root] if root else []
        while level:
            row = [node.val for node in level]
            rows.append(row if len(rows) % 2 else row[::-1])
            level = [child for node in level for child in (node.left, node.right) if child]
        return rows
