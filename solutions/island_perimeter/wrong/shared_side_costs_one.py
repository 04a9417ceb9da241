"""Your answers match code that takes 1 off the coast for each pair of land cells that
touch.
When two squares are pushed together, how many of their sides are hidden?
"""


class Solution:
    def islandPerimeter(self, grid: list[list[int]]) -> int:
        coast = 0
        for r, line in enumerate(grid):
            for c, cell in enumerate(line):
                if cell == 1:
                    coast += 4
                    if r > 0 and grid[r - 1][c] == 1:
                        coast -= 1
                    if c > 0 and line[c - 1] == 1:
                        coast -= 1
        return coast
