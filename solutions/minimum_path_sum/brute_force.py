"""Plain recursion

Let cheapest(row, col) be the lowest price of a path from the start to that cell. It
arrives from above or from the left, so try each that exists, and add the cell's own
price. This compares every path, and prices the way to an early cell again for each path
that goes on from it.

Time O(2ᵐ⁺ⁿ), for m rows and n columns: two choices at each move.
Space O(m + n): the call stack holds one path.
"""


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
