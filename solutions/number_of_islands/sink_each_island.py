"""Count an island at its first cell, then sink it so that it counts no more.

Time O(n), space O(n).
"""


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def sink(row: int, col: int) -> None:
            if 0 <= row < rows and 0 <= col < cols and grid[row][col] == "1":
                grid[row][col] = "0"
                sink(row + 1, col)
                sink(row - 1, col)
                sink(row, col + 1)
                sink(row, col - 1)

        islands = 0
        for row in range(rows):
            for col in range(cols):
                if grid[row][col] == "1":
                    islands += 1
                    sink(row, col)
        return islands
