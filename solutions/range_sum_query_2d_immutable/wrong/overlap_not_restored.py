"""Your answers match code that takes away the cells above and to the left twice.
Which cells are in both of the strips that you subtract?
"""


class NumMatrix:
    def __init__(self, matrix: list[list[int]]) -> None:
        self.totals = t = [[0] * (len(matrix[0]) + 1) for _ in range(len(matrix) + 1)]
        for r, row in enumerate(matrix):
            for c, cell in enumerate(row):
                t[r + 1][c + 1] = cell + t[r][c + 1] + t[r + 1][c] - t[r][c]

    def sumRegion(self, row1: int, col1: int, row2: int, col2: int) -> int:
        t = self.totals
        return t[row2 + 1][col2 + 1] - t[row1][col2 + 1] - t[row2 + 1][col1]
