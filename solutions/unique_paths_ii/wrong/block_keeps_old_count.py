"""Your answers match code that lets paths pass down through a block. If you only skip a
blocked cell, what is still in its entry?
"""


class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        paths = [1] + [0] * (len(obstacleGrid[0]) - 1)
        for cells in obstacleGrid:
            for col, blocked in enumerate(cells):
                if col > 0 and not blocked:
                    paths[col] += paths[col - 1]
        return paths[-1]
