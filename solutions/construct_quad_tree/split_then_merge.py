"""Bottom-up merging

Split first and ask afterwards. Go all the way down to single cells. On the way
back, a square is of one value exactly when its four quarters are leaves with
the same value, and then one leaf replaces them. Each cell is read once, with
no table.

    1 1      four leaves of 1     →  one leaf of 1
    1 1

    1 1      the leaves differ    →  a node with four children
    0 1

Time O(n²), for a grid of side n: n² cells, and a third as many larger squares.
Space O(log n), besides the tree: the call stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.quad_trees import Node


class Solution:
    def construct(self, grid: list[list[int]]) -> Node:
        def build(top: int, left: int, side: int) -> Node:
            if side == 1:
                return Node(grid[top][left] == 1, True)
            half = side // 2
            quarters = [
                build(top, left, half),
                build(top, left + half, half),
                build(top + half, left, half),
                build(top + half, left + half, half),
            ]
            value = quarters[0].val
            if all(each.isLeaf and each.val == value for each in quarters):
                return Node(value, True)
            return Node(True, False, *quarters)

        return build(0, 0, len(grid))
