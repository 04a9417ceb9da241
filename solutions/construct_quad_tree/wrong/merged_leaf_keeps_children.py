"""Your answers match code that marks a square as a leaf but leaves its quarters attached.
What should the four children of a leaf be?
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
            quarters = [build(top + r, left + c, half) for r in (0, half) for c in (0, half)]
            value = quarters[0].val
            return Node(
                value, all(each.isLeaf and each.val == value for each in quarters), *quarters
            )

        return build(0, 0, len(grid))
