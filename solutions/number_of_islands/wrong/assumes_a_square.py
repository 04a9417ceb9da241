"""Your answers match code that takes the map to be as wide as it is tall.
Where do you get the number of columns from?
"""


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        side = len(grid)

        def sink(row: int, col: int) -> bool:
            if not (0 <= row < side and 0 <= col < side) or grid[row][col] == "0":
                return False
            grid[row][col] = "0"
            for r, c in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
                sink(r, c)
            return True

        return sum(sink(row, col) for row in range(side) for col in range(side))
