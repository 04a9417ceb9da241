"""Plain recursion

Let paths(row, col) count the paths from that cell to the goal. There are none from a
block or from outside the grid, and one from the goal itself. Any other path begins with
a move down or a move right, so add those two counts. This walks along every path, and
every dead end, one at a time.

Time O(2ᵐ⁺ⁿ), for m rows and n columns: two choices at each move.
Space O(m + n): the call stack holds one path.
"""


class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        rows, cols = len(obstacleGrid), len(obstacleGrid[0])

        def paths(row: int, col: int) -> int:
            if row == rows or col == cols or obstacleGrid[row][col]:
                return 0
            if (row, col) == (rows - 1, cols - 1):
                return 1
            return paths(row + 1, col) + paths(row, col + 1)

        return paths(0, 0)
