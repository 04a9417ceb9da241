"""Divide and conquer

Follow the definition. Name a square by its top row, left column and side, so
that nothing is copied. If all its cells equal the first, it is a leaf.
Otherwise build the four quarters in the same way. A single cell is always a
leaf, which ends the recursion.

Time O(n² log n), for a grid of side n: there are about log n levels, and each
may scan every cell.
Space O(log n), besides the tree: the call stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.quad_trees import Node


class Solution:
    def construct(self, grid: list[list[int]]) -> Node:
        def is_uniform(top: int, left: int, side: int) -> bool:
            for row in range(top, top + side):
                for col in range(left, left + side):
                    if grid[row][col] != grid[top][left]:
                        return False
            return True

        def build(top: int, left: int, side: int) -> Node:
            if is_uniform(top, left, side):
                return Node(grid[top][left] == 1, True)
            half = side // 2
            node = Node(True, False)
            node.topLeft = build(top, left, half)
            node.topRight = build(top, left + half, half)
            node.bottomLeft = build(top + half, left, half)
            node.bottomRight = build(top + half, left + half, half)
            return node

        return build(0, 0, len(grid))
