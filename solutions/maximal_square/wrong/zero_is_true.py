"""Your answers match code that takes every cell for a "1".
What type are the cells, and which of them does Python count as true?
"""


class Solution:
    def maximalSquare(self, matrix: list[list[str]]) -> int:
        side = [[0] * (len(matrix[0]) + 1) for _ in range(len(matrix) + 1)]
        for r, row in enumerate(matrix):
            for c, cell in enumerate(row):
                if cell:
                    side[r + 1][c + 1] = 1 + min(side[r][c], side[r][c + 1], side[r + 1][c])
        best = max(map(max, side))
        return best * best
