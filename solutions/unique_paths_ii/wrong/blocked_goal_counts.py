"""Your answers match code that counts an arrival at a goal that is blocked. Which do
you test first, the goal or the block?
"""

from functools import cache


class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        rows, cols = len(obstacleGrid), len(obstacleGrid[0])

        @cache
        def paths(row: int, col: int) -> int:
            if (row, col) == (rows - 1, cols - 1):
                return 1
            if row == rows or col == cols or obstacleGrid[row][col]:
                return 0
            return paths(row + 1, col) + paths(row, col + 1)

        return paths(0, 0)
