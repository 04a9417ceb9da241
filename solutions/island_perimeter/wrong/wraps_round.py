"""Your answers match code that treats the last row and column as neighbours of the
first.
Which cell do you read when you look above row 0?
"""


class Solution:
    def islandPerimeter(self, grid: list[list[int]]) -> int:
        coast = 0
        for r, line in enumerate(grid):
            for c, cell in enumerate(line):
                if cell == 1:
                    coast += 4
                    if grid[r - 1][c] == 1:
                        coast -= 2
                    if line[c - 1] == 1:
                        coast -= 2
        return coast
