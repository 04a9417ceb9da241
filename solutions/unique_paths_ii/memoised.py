"""Memoised recursion

Let paths(row, col) count the paths from that cell to the goal: none from a block, and
otherwise those that go down plus those that go right. Test for a block before you test
for the goal, which may be one. Down then right ends where right then down does, and the
cache counts from that cell just once.

Time O(m · n), for m rows and n columns: one addition for each cell.
Space O(m · n): the cache.
"""

from functools import cache


class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        rows, cols = len(obstacleGrid), len(obstacleGrid[0])

        @cache
        def paths(row: int, col: int) -> int:
            if row == rows or col == cols or obstacleGrid[row][col]:
                return 0
            if (row, col) == (rows - 1, cols - 1):
                return 1
            return paths(row + 1, col) + paths(row, col + 1)

        return paths(0, 0)
