"""Your answers match code that leaves the middle row and column of an odd side unmoved.
How many groups of four does a matrix of side 3 have, and how many do you move?
"""


class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        n = len(matrix)
        for r in range(n // 2):
            for c in range(n // 2):
                held = matrix[r][c]
                matrix[r][c] = matrix[n - 1 - c][r]
                matrix[n - 1 - c][r] = matrix[n - 1 - r][n - 1 - c]
                matrix[n - 1 - r][n - 1 - c] = matrix[c][n - 1 - r]
                matrix[c][n - 1 - r] = held
