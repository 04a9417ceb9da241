"""Bottom-up with one row

A path enters a cell from above or from the left, so the cell's count of paths is the
sum of those two counts, or 0 if it is blocked. Go in reading order, with one count for
each column. When you reach a cell, its entry still counts the paths to the cell above,
and the entry before it already counts those to the cell on the left.

The list starts with 1 in the first column, for the one way to begin, and 0 in the rest.
Its last entry ends as the answer.

Time O(m · n), for m rows and n columns: one update for each cell.
Space O(n): one row of counts.
"""


class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        paths = [1] + [0] * (len(obstacleGrid[0]) - 1)
        for cells in obstacleGrid:
            for col, blocked in enumerate(cells):
                if blocked:
                    paths[col] = 0
                elif col > 0:
                    paths[col] += paths[col - 1]
        return paths[-1]
