"""Your answers match code that sets out from a start that is blocked. Does your code
ever look at the top left cell?
"""


class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        paths = [1] + [0] * (len(obstacleGrid[0]) - 1)
        obstacleGrid[0][0] = 0
        for cells in obstacleGrid:
            for col, blocked in enumerate(cells):
                if blocked:
                    paths[col] = 0
                elif col > 0:
                    paths[col] += paths[col - 1]
        return paths[-1]
