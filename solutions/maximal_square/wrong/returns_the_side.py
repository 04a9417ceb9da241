"""Your answers match code that returns the side of the square.
What does the statement ask you to return?
"""


class Solution:
    def maximalSquare(self, matrix: list[list[str]]) -> int:
        side = [[0] * (len(matrix[0]) + 1) for _ in range(len(matrix) + 1)]
        for r, row in enumerate(matrix):
            for c, cell in enumerate(row):
                if cell == "1":
                    side[r + 1][c + 1] = 1 + min(side[r][c], side[r][c + 1], side[r + 1][c])
        return max(map(max, side))
