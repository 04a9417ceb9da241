"""Your answers match code that merges four quarters whenever their vals agree.
What does val tell you about a quarter that is not a leaf?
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
            if len({each.val for each in quarters}) == 1:
                return Node(quarters[0].val, True)
            return Node(True, False, *quarters)

        return build(0, 0, len(grid))
