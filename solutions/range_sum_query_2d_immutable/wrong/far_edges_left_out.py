"""Your answers match code that leaves out the last row and column of the rectangle.
What should a call give when its two corners are the same cell?
"""


class NumMatrix:
    def __init__(self, matrix: list[list[int]]) -> None:
        self.totals = t = [[0] * (len(matrix[0]) + 1) for _ in range(len(matrix) + 1)]
        for r, row in enumerate(matrix):
            for c, cell in enumerate(row):
                t[r + 1][c + 1] = cell + t[r][c + 1] + t[r + 1][c] - t[r][c]

    def sumRegion(self, row1: int, col1: int, row2: int, col2: int) -> int:
        t = self.totals
        return t[row2][col2] - t[row1][col2] - t[row2][col1] + t[row1][col1]
