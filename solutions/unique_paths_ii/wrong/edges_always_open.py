"""Your answers match code that gives one path to every open cell of the top row and the
first column. How would you reach such a cell if a block comes before it?
"""


class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        rows, cols = len(obstacleGrid), len(obstacleGrid[0])
        paths = [[0] * (cols + 1) for _ in range(rows + 1)]
        paths[0][1] = 1
        for r, cells in enumerate(obstacleGrid, 1):
            for c, blocked in enumerate(cells, 1):
                if not blocked:
                    paths[r][c] = 1 if r == 1 or c == 1 else paths[r - 1][c] + paths[r][c - 1]
        return paths[-1][-1]
