"""Bottom-up with one row

Keep one count for each column. When you reach a cell, its entry still counts the paths
to the cell above, and the entry before it already counts those to the cell on the left.
So add the two, or write 0 for a block. Rows further up are never read, which makes a
full table needless.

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
