"""Your answers match code that walks off the top or left of the map and onto the far side.
What does Python do with the index -1?
"""


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        def sink(row: int, col: int) -> bool:
            try:
                if grid[row][col] == "0":
                    return False
            except IndexError:
                return False
            grid[row][col] = "0"
            for r, c in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
                sink(r, c)
            return True

        return sum(sink(row, col) for row in range(len(grid)) for col in range(len(grid[0])))
