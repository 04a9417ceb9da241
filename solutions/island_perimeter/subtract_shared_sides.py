"""Subtract the shared sides

A land cell alone has 4 sides of coast. Where two land cells touch, each loses one, so
the pair loses 2. Looking only up and left finds each touching pair once, which halves
the looks.

    1 1      3 cells and 2 touching pairs:
    1 0      3 × 4 - 2 × 2 = 8

Time O(n), for n cells: at most two looks for each.
Space O(1): one total.
"""


class Solution:
    def islandPerimeter(self, grid: list[list[int]]) -> int:
        coast = 0
        for r, line in enumerate(grid):
            for c, cell in enumerate(line):
                if cell == 1:
                    coast += 4
                    if r > 0 and grid[r - 1][c] == 1:
                        coast -= 2
                    if c > 0 and line[c - 1] == 1:
                        coast -= 2
        return coast
