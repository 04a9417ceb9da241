"""Your answers match code that swaps the top right quarter with the bottom left.
Which index changes when you move to the right, the row or the column?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.quad_trees import Node


class Solution:
    def construct(self, grid: list[list[int]]) -> Node:
        def build(top: int, left: int, side: int) -> Node:
            if (
                len({cell for row in grid[top : top + side] for cell in row[left : left + side]})
                == 1
            ):
                return Node(grid[top][left], True)
            half = side // 2
            return Node(
                True, False, *(build(top + r, left + c, half) for c in (0, half) for r in (0, half))
            )

        return build(0, 0, len(grid))
