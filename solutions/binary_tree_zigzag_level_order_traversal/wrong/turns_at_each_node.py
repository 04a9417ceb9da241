"""Your answers match code that changes direction after every node.
How often should the direction change on a level of two nodes?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def zigzagLevelOrder(self, root: TreeNode | None) -> list[list[int]]:
        rows, is_backwards = [], False
        level = [root] if root else []
        while level:
            row = []
            for node in level:
                row.append(node.val)
                is_backwards = not is_backwards
            rows.append(row if is_backwards else row[::-1])
            level = [child for node in level for child in (node.left, node.right) if child]
        return rows
