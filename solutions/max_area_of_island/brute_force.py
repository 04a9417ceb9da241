"""Measure from every cell

For each land cell, collect its island by stepping to neighbouring land until nothing
new turns up. The largest such set is the answer. Nothing is kept from one cell to the
next, so an island is measured once for each of its cells.

Time O(n²), for n cells: each of n searches may cover them all.
Space O(n): the cells of one island.
"""

from itertools import product


class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def area(start: tuple[int, int]) -> int:
            island, stack = {start}, [start]
            while stack:
                r, c = stack.pop()
                for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if not (0 <= row < rows and 0 <= col < cols):
                        continue
                    if grid[row][col] == 1 and (row, col) not in island:
                        island.add((row, col))
                        stack.append((row, col))
            return len(island)

        cells = product(range(rows), range(cols))
        return max((area((r, c)) for r, c in cells if grid[r][c]), default=0)
