"""It prices the way to a cell again for every path that goes on from it."""


class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        def cheapest(row: int, col: int) -> int:
            ways_in = []
            if row > 0:
                ways_in.append(cheapest(row - 1, col))
            if col > 0:
                ways_in.append(cheapest(row, col - 1))
            return grid[row][col] + min(ways_in, default=0)

        return cheapest(len(grid) - 1, len(grid[0]) - 1)
