"""The cells that it has seen are in a list, so each look at a neighbour may
read through all of them.
"""


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, cols = len(grid), len(grid[0])
        seen: list[tuple[int, int]] = []

        def explore(row: int, col: int) -> bool:
            if not (0 <= row < rows and 0 <= col < cols):
                return False
            if grid[row][col] == "0" or (row, col) in seen:
                return False
            seen.append((row, col))
            for r, c in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
                explore(r, c)
            return True

        return sum(explore(row, col) for row in range(rows) for col in range(cols))
