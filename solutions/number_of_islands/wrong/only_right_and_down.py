"""Your answers match code that finds a new island at any land with none above it or to its left.
On an island shaped like a U, how would you get from the top of one arm to the other?
"""


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def sink(row: int, col: int) -> bool:
            if row == rows or col == cols or grid[row][col] == "0":
                return False
            grid[row][col] = "0"
            sink(row + 1, col)
            sink(row, col + 1)
            return True

        return sum(sink(row, col) for row in range(rows) for col in range(cols))
