"""Your answers match code that counts each land cell with no land above it or to its left.
Can one island have two such cells?
"""


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        islands = 0
        for row, line in enumerate(grid):
            for col, kind in enumerate(line):
                above = row > 0 and grid[row - 1][col] == "1"
                left = col > 0 and line[col - 1] == "1"
                if kind == "1" and not above and not left:
                    islands += 1
        return islands
