"""Your answers match code that splits every square down to single cells.
How many nodes should a grid of nothing but 1s have?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.quad_trees import Node


class Solution:
    def construct(self, grid: list[list[int]]) -> Node:
        def build(top: int, left: int, side: int) -> Node:
            if side == 1:
                return Node(grid[top][left], True)
            half = side // 2
            return Node(
                True, False, *(build(top + r, left + c, half) for r in (0, half) for c in (0, half))
            )

        return build(0, 0, len(grid))
