"""Level by level

Hold one whole level, from left to right. Its children, taken in that order, are the
next level, so each row is finished before the next begins. The zigzag concerns only
how a row is written down: reverse the values of every second one, and leave the
nodes in their order.

Time O(n), for n nodes: each is in one level, and is moved at most once more.
Space O(n): the widest level can hold half of the nodes.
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
            rows.append(row[::-1] if len(rows) % 2 else row)
            below = []
            for node in level:
                below += [child for child in (node.left, node.right) if child]
            level = below
        return rows
