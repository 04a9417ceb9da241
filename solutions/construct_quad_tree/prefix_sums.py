"""Prefix sums

Scanning reads a cell again for each square around it. But a square is of one
value exactly when its sum is 0 or its area. Let sums[r][c] be the total of the
first r rows and c columns. Any square's sum then takes four look-ups: all up
to its far corner, less what is above it and what is left of it, plus the
corner that was taken off twice.

Time O(n²), for a grid of side n: one pass for the table, and O(1) for each
node.
Space O(n²): the table.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.quad_trees import Node


class Solution:
    def construct(self, grid: list[list[int]]) -> Node:
        n = len(grid)
        sums = [[0] * (n + 1) for _ in range(n + 1)]
        for r in range(n):
            for c in range(n):
                around = sums[r][c + 1] + sums[r + 1][c] - sums[r][c]
                sums[r + 1][c + 1] = grid[r][c] + around

        def build(top: int, left: int, side: int) -> Node:
            above, below = sums[top], sums[top + side]
            right = left + side
            ones = below[right] - above[right] - below[left] + above[left]
            if ones in (0, side * side):
                return Node(ones > 0, True)
            half = side // 2
            node = Node(True, False)
            node.topLeft = build(top, left, half)
            node.topRight = build(top, left + half, half)
            node.bottomLeft = build(top + half, left, half)
            node.bottomRight = build(top + half, left + half, half)
            return node

        return build(0, 0, n)
