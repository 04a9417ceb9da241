"""Bottom-up table

Count the paths from the start to each cell, in reading order. An open cell gets the sum
of the counts above it and on its left, and a block keeps 0. A spare row and column of
zeros spare you the tests for edges. One 1 in them, just above the start, sets the count
going.

    grid   0  0  0      paths   1  1  1
           1  0  0              0  1  2
           0  0  0              0  1  3

Time O(m · n), for m rows and n columns: one addition for each cell.
Space O(m · n): a count for each cell.
"""


class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        rows, cols = len(obstacleGrid), len(obstacleGrid[0])
        paths = [[0] * (cols + 1) for _ in range(rows + 1)]
        paths[0][1] = 1
        for r, cells in enumerate(obstacleGrid, 1):
            for c, blocked in enumerate(cells, 1):
                if not blocked:
                    paths[r][c] = paths[r - 1][c] + paths[r][c - 1]
        return paths[-1][-1]
